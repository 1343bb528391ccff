# Prints what a check in C or C++ found, and the calls in the file OWN_NAME that led there.
# Prints nothing if no check has spoken.
#
# Reads:                                                   Prints:
#   ==7==ERROR: AddressSanitizer: stack-buffer-overflow      AddressSanitizer: stack-buffer-overflow
#       #0 0x7f31 in scanf_common interceptors.inc:342       at mine.c:3
#       #1 0x55d2 in main mine.c:3
#   SUMMARY: AddressSanitizer: stack-buffer-overflow ...

function keep(line) {
  findings = findings line "\n"
}

# AddressSanitizer names the fault last, and it is shown first.
/^SUMMARY: Address/ { findings = $2 " " $3 "\n" findings }

# An assertion, the user's or the library's, and UndefinedBehaviorSanitizer.
/[Aa]ssertion .*failed/ || /^Assertion/ || /runtime error: / { keep($0) }

# An uncaught exception: its type and its message from GCC's library, and both from clang's.
/terminate called / || /^  what\(\): / || /terminating .*uncaught exception/ { keep($0) }

# After the calls that led to a fault, AddressSanitizer lists others, each under a heading. The
# labels for these come translated.
/allocated by thread/ { label = ENVIRON["ALLOCATED"] }
/^freed by thread/ { label = ENVIRON["FREED"] }
/is located in stack of thread/ { label = ENVIRON["ON_THE_STACK"] }
/^Thread .* created by/ { label = ENVIRON["THREAD"] }

# A call. Only the user's file has no folder before its name.
/^ *#[0-9]/ {
  at = index($0, " " ENVIRON["OWN_NAME"] ":")
  if (at && label == "") keep("at" substr($0, at))
  # Under a heading, the innermost call is the place.
  else if (at && !is_placed[label]++) keep(label substr($0, at))
}

END { printf "%s", findings }
