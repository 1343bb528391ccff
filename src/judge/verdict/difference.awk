# Compares a tidied answer with the tidied output in the file GOT. If they differ, it fails, and
# prints the place and what each has there; one that has ended is left out. With an ABSOLUTE error
# it compares words, and otherwise whole lines. It needs numbers.awk.
#
# Reads:     GOT holds:     Prints:          Or, with an error of 0.1:
#   5          5              line 2           line 2
#   1.0 7      1.01 -3        wanted 1.0 7     word 2
#                             got 1.01 -3      wanted 7
#                                              got -3

BEGIN {
  GOT = ENVIRON["GOT"]
  compares_words = ENVIRON["ABSOLUTE"] != ""
}

function read_output() {
  return (getline got <GOT) > 0
}

function differ(line, word, has_wanted, wanted_there, has_got, got_there) {
  print "line " line
  if (word) print "word " word
  if (has_wanted) print "wanted " wanted_there
  if (has_got) print "got " got_there
  has_differed = 1
  exit 1
}

function compare_words(    wanted_count, got_count, word, one, other) {
  wanted_count = split(wanted, wanted_words)
  got_count = split(got, got_words)
  for (word = 1; word <= wanted_count || word <= got_count; word++) {
    one = wanted_words[word] ""
    other = got_words[word] ""
    if (one != other && !is_close(one, other)) {
      differ(NR, word, word <= wanted_count, one, word <= got_count, other)
    }
  }
}

{
  wanted = $0 "" # Joined to "", it is compared as text. Otherwise 1.0 would equal 1.
  if (!read_output()) {
    while (wanted == "" && (getline wanted) > 0) continue # An empty line would tell nothing.
    differ(NR, 0, 1, wanted, 0, "")
  }
  if (wanted == got "") next
  if (!compares_words) differ(NR, 0, 1, wanted, 1, got)
  # A line that is a single number need not be split.
  if (index(wanted, " ") || !is_close(wanted, got)) compare_words()
}

END {
  for (extra = NR + 1; !has_differed && read_output(); extra++) {
    if (got != "") differ(extra, 0, 0, "", 1, got)
  }
}
