# Prints the LAST_LINES of a program's standard error, or goes back to the place of its failure.
# PLACE, CALL and LIBRARY_CALL are patterns from its language, as language.sh describes them.
#
# Reads:                                     Prints:
#   debugging                                  ... (more lines)
#   File "mine.py", line 4, in f               File "mine.py", line 4, in f
#   ... twenty lines of the library's ...      ... twenty lines of the library's ...
#   TypeError: cannot pickle                   TypeError: cannot pickle

BEGIN {
  LAST_LINES = ENVIRON["LAST_LINES"] + 0
  PLACE = ENVIRON["PLACE"]
  CALL = ENVIRON["CALL"]
  LIBRARY_CALL = ENVIRON["LIBRARY_CALL"]
}

# A library's calls say nothing, and a recursion repeats the user's. An empty pattern would fit
# every line.
LIBRARY_CALL != "" && $0 ~ LIBRARY_CALL { next }
CALL != "" && $0 ~ CALL && times_seen[$0]++ { next }

# Java indents its calls with a tab, which would be spelt out. A debugging line keeps its own.
CALL != "" && ($0 ~ CALL || /^\t+\.\.\. /) { sub(/^\t+/, "") }

{ text[++lines] = $0 }

PLACE != "" && $0 ~ PLACE { place = lines }

END {
  first = lines - LAST_LINES + 1
  if (place && place < first) first = place
  if (first > 1) print "... (more lines)"
  else first = 1
  for (line = first; line <= lines; line++) print text[line]
}
