# Prints what a check of --debug found, and the calls in the file OWN_NAME that led there.
# Prints nothing if no check has spoken.
#
# Reads:                                                   Prints:
#   ==7==ERROR: AddressSanitizer: stack-buffer-overflow      AddressSanitizer: stack-buffer-overflow
#       #0 0x7f31 in scanf_common interceptors.inc:342       at mine.c:3
#       #1 0x55d2 in main mine.c:3
#   SUMMARY: AddressSanitizer: stack-buffer-overflow ...

# A recursion gives the same line many times.
function keep(line) {
  if (!is_kept[line]++) findings = findings line "\n"
}

# AddressSanitizer names the fault last, and it is shown first.
/^SUMMARY: Address/ { findings = $2 " " $3 "\n" findings }

# An assertion, the user's or the library's, and UndefinedBehaviorSanitizer.
/[Aa]ssertion .*failed/ || /^Assertion/ || /runtime error: / { keep($0) }

# An uncaught exception: its type and its message from GCC's library, and both from clang's.
/terminate called / || /^  what\(\): / || /terminating .*uncaught exception/ { keep($0) }

# Rust's request for too much.
/memory allocation of [0-9]+ bytes failed/ { keep($0) }

# Rust gives the place of a panic, and on the next line its message.
follows_panic || /panicked at/ { keep($0) }
{ follows_panic = $0 ~ /panicked at/ }

# After the calls that led to a fault, AddressSanitizer lists others, each under a heading.
/allocated by thread/ { label = "the memory was allocated " }
/^freed by thread/ { label = "the memory was freed " }
/is located in stack of thread/ { label = "the memory belongs to the function " }
/^Thread .* created by/ { label = "the thread was started " }

# A call, as the sanitizers and Rust print it.
/^ *(#[0-9]|at )/ {
  at = index($0, ENVIRON["OWN_NAME"] ":")
  if (at && label == "") keep("at " substr($0, at))
  # Under a heading, the innermost call is the place.
  else if (at && !is_placed[label]++) keep(label "at " substr($0, at))
}

END { printf "%s", findings }
