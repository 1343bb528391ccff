# Prints the first error in the file COMPILED about a name that a library declares too.
#
# Reads:                                                Prints:
#   a.cpp:7:21: error: reference to 'end' is ambiguous    a.cpp:7:21: error: reference to ...
#   /usr/include/c++/12/valarray:1265:5: note: ...

{ is_own = index($0, ENVIRON["COMPILED"] ":") }

# A new message begins, and the notes that follow are about it.
/: (error|warning): / {
  is_clash = is_own && /error: .*(reference to .*ambiguous|redeclared|redefinition|conflict)/
  error = $0
}

# From version 16, GCC gives a note's place on a line of its own, with no "note:".
is_clash && !is_own && (/\/include\/.*: note: / || /\/include\/.*:[0-9]+:[0-9]+:$/) {
  print error
  exit
}
