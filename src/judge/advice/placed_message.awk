# Prints a compiler's first message that fits PATTERN. If it was raised inside a header, the place
# in the file COMPILED that led there stands for the header's.
#
# Reads:                                          Prints, with PATTERN=error:
#   a.cpp:9:23:   required from here                a.cpp:9:23: error: no matching function
#   /usr/include/new.h:175:11: error: no matching function

BEGIN { OWN_FILE = ENVIRON["COMPILED"] ":" }

function own_place(    rest) {
  rest = substr($0, index($0, OWN_FILE) + length(OWN_FILE))
  return match(rest, /^[0-9]+(:[0-9]+)?/) ? OWN_FILE substr(rest, 1, RLENGTH) : ""
}

# Quoted code may hold any words.
/^ *[0-9]* +\| / { next }

{
  is_own = index($0, OWN_FILE)
  is_message = match($0, /: (warning|error|fatal error): /)
  wording = substr($0, RSTART)
}

is_message && found != "" { exit }

is_message && $0 ~ ENVIRON["PATTERN"] {
  found = $0
  found_wording = wording
  if (is_own) place = own_place()
  next
}

# The calls that were listed so far led to another message.
is_message { place = "" }

# GCC lists the calls before the message, the innermost first. Clang gives them in notes after it.
is_own && place == "" && (found == "" ? /(inlined|required) from/ : /: note: /) {
  place = own_place()
}

END { if (found != "") print (place == "" ? found : place found_wording) }
