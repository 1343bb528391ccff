# For a file that is not UTF-8: prints the errors that its encoding does not explain, without the
# quoted code, which could not be read.
#
# Reads:                                          Prints:
#   a.cpp:1:6: error: stray '\276' in program       a.cpp:2:9: error: 'b' was not declared
#   a.cpp:1:8: error: expected ';'                  ... (more lines)
#   a.cpp:2:9: error: 'b' was not declared

BEGIN { FS = ":" } # So $2 is the line's number.

# A bad byte, in the words of GCC (two), clang and javac. Any other error on its line may follow
# from it.
/stray.*\\[23]/ || /null char/ || /valid UTF/ || /character:.*\\u/ { is_spoilt[$2] = 1 }

/: (fatal )?error: / && !/error:.*encoding/ && !is_spoilt[$2] {
  print
  has_printed = 1
}

END { if (has_printed) print "... (more lines)" }
