# Prints a compiler's first warnings, without the quoted code.
#
# Reads:                                          Prints:
#   a.c: In function 'f':                           a.c:1:35: warning: control reaches end ...
#   a.c:1:35: warning: control reaches end ...
#       1 | int f(int a) { if (a) return 1; }

BEGIN { MOST_WARNINGS = 5 }

# rustc gives the place on the next line.
follows_warning && /^ *-->/ { print }

{
  is_tally = $0 ~ /^warning: [0-9]+ warning/
  follows_warning = $0 ~ /[Ww]arning(: |\[)/ && !is_tally
}

follows_warning {
  if (++warnings > MOST_WARNINGS) exit
  print
}
