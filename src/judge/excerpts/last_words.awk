# Prints the end of a program's standard error, going back as far as the place of its failure.
#
# Reads:                                     Prints:
#   debugging                                  ... (more lines)
#   File "mine.py", line 4, in f               File "mine.py", line 4, in f
#   ... twenty lines of the library's ...      ... twenty lines of the library's ...
#   TypeError: cannot pickle                   TypeError: cannot pickle

BEGIN { LAST_LINES = 8 }

# Java's own calls say nothing, and a recursion repeats the user's.
/^\tat / && (/^\tat java/ || times_seen[$0]++) { next }

{
  sub(/^\t+/, "")
  text[++lines] = $0
}

# Where Rust, Java and Python report a failure. Python's library has a full path or a <name>.
/panicked at/ || /^Exception in/ || /^Caused by/ || /^  File "[^\/<]/ { place = lines }

END {
  first = lines - LAST_LINES + 1
  if (place && place < first) first = place
  if (first > 1) print "... (more lines)"
  else first = 1
  for (line = first; line <= lines; line++) print text[line]
}
