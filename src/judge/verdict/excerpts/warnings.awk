# Prints a compiler's first warnings about the file COMPILED, each once, without the quoted code.
# One that is raised inside a header comes with the line that names the user's own.
#
# Reads:                                         Prints:
#   In function 'std::swap',                       inlined from 'main' at a.cpp:10:9:
#       inlined from 'main' at a.cpp:10:9:         /usr/include/move.h:205:11: warning: ...
#   /usr/include/move.h:205:11: warning: ...
#     205 |       __a = __b;

BEGIN {
  MOST_WARNINGS = 5
  QUOTED = "'[^']*'|‘[^’]*’"
}

# A template's warning comes again for each use, at the same place but with other types. So two
# are the same if they agree up to the end of the first thing that they quote.
function is_repeat(warning,    key) {
  if (warning !~ /:[0-9]+: /) return 0 # rustc's has no place in it.
  key = match(warning, QUOTED) ? substr(warning, 1, RSTART + RLENGTH) : warning
  return times_seen[key]++ > 0
}

{ is_own = index($0, ENVIRON["COMPILED"] ":") }

# rustc gives the place on the next line.
follows_warning && /^ *-->/ { print }
{ follows_warning = 0 }

# Before a warning, GCC lists the calls that led to it, the innermost first.
is_own && /(inlined|required) from/ && own_call == "" {
  own_call = $0
  sub(/^ +/, "", own_call)
}

# Failing that, a note after it may have the user's line, as clang's does.
is_own && /: note: / && lacks_own_line {
  print
  lacks_own_line = 0
}

/[Ww]arning(: |\[)/ && !/^warning: [0-9]+ warning/ {
  lacks_own_line = 0
  if (!is_repeat($0)) {
    if (++warnings > MOST_WARNINGS) exit
    if (!is_own && own_call != "") print own_call
    print
    lacks_own_line = !is_own && own_call == ""
    follows_warning = 1
  }
  own_call = ""
}
