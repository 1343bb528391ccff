# Prints what a program wrote to standard error before a built-in check spoke, and then the check's
# FINDINGS. CRASH and BANNER are patterns from its language, as language.sh describes them.
#
# Reads:                                       Prints, with FINDINGS="AddressSanitizer: SEGV":
#   i = 3                                        i = 3
#   AddressSanitizer:DEADLYSIGNAL                AddressSanitizer: SEGV
#   ==7==ERROR: AddressSanitizer: SEGV on ...

BEGIN {
  split(ENVIRON["FINDINGS"], findings, "\n")
  for (row in findings) is_finding[findings[row]] = 1
}

$0 ~ ENVIRON["CRASH"] || $0 in is_finding { exit }

# An empty pattern would fit every line.
ENVIRON["BANNER"] == "" || $0 !~ ENVIRON["BANNER"] { print }

END { print ENVIRON["FINDINGS"] }
