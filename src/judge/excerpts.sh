# Shortens text, keeping what tells.

# Prints both ends of standard input beside label $1, spelling out hidden characters.
# Odd spaces are no-break, full-width or zero-width.
show() {
  { head -c 65536; cat | tail -c 4096; } |
    bytewise_awk -v label="$1" -v mark="$byte_order_mark" '
    function put(text) { printf "     %-9s %s\n", shown++ ? "" : label, text }
    length($0) > 140 {
      $0 = substr($0, 1, 120) "\n" substr($0, length($0) - 19)
      sub("([\302-\364][\200-\277]*)?\n[\200-\277]*", "... (cut) ")
    }
    {
      sub(/ \r$/, "<space>\r")
      if (label != "stderr") sub(/^ /, "<space>")
      sub(/ $/, "<space>")
      gsub(/\r/, "<CR>")
      gsub(/\t/, "<tab>")
      gsub("[\001-\037\177]", "<control>")
      gsub(mark, "<BOM>")
      gsub("\302\240|\343\200\200|\342\200\213", "<odd space>")
      if (NR <= 10) put($0 == "" ? "(empty line)" : $0)
      else if (NF) last = $0
    }
    END {
      if (!NR) put("(nothing)")
      if (NR > 11) put("... (more lines)")
      if (length(last)) put(last)
    }'
}

# Gives the compiled file the user's name for it.
with_own_name() {
  from=$compiled short=${compiled##*/} to=${source##*/} bytewise_awk '
    function replace(old, new,   at) {
      if (at = index($0, old))
        $0 = substr($0, 1, at - 1) new substr($0, at + length(old))
    }
    {
      replace(ENVIRON["from"], ENVIRON["to"])
      replace("(" ENVIRON["short"] ":", "(" ENVIRON["to"] ":")
      print
    }'
}

# What a check found and where, or the end of standard error, back to the failure's
# place. Java's own frames and repeated ones are left out.
error_lines() {
  tail -c 200000 "$results/stderr" | with_own_name |
    own=${source##*/}: bytewise_awk -v instrumented="$instrumented" '
    function keep(line) { if (!kept[line]++) found = found line "\n" }
    sub(/^\/.*Assertion/, "Assertion") || follows || /runtime error: |panicked at/ {
      keep($0)
    }
    /^SUMMARY: Address/ { found = $2 " " $3 "\n" found }
    /^ *(#[0-9]|at )/ && (at = index($0, ENVIRON["own"])) { keep("at " substr($0, at)) }
    { follows = /panicked at/ }
    /^\tat / && (/^\tat java/ || repeated[$0]++) { next }
    { sub(/^\t+/, ""); text[++lines] = $0 }
    follows || /^(Exception in|Caused by|  File "[^\/<])/ { place = lines }
    END {
      if (instrumented && found) printf "%s", found
      else for (i = 1; i <= lines; i++) {
        if (i > lines - 8 || place && i >= place) print text[i]
        else if (i == 1) print "... (more lines)"
      }
    }'
}

# Warnings before it, and a library's notes before the user's line, go last.
first_error_first() {
  own=$compiled: bytewise_awk '
    !told && (sub(/^ +from \//, "In file included from /") ||
      /^[^ \t0-9].*:( |$|[0-9])|^  File/) {
      at = index($0, ENVIRON["own"])
      waits = !at && /include/ && !/error:/
      error += /error(:|\[)/
      if (!error && /([Ww]arning|note|help):|^warning/) waits = warned = NR
      told = error && at == 1
    }
    { text[NR] = $0; later[NR] = waits }
    END {
      for (late = 0; late < 2; late++)
        for (i = 1; i <= NR; i++) if ((i < warned || later[i]) == late) print text[i]
    }'
}

# Errors that the encoding does not explain, less their unreadable quotations.
other_errors() {
  bytewise_awk -F: '
    /stray.*\\[23]|null char|valid UTF|character:.*\\u/ { spoilt[$2]++ }
    /: (fatal )?error: / && !/error:.*encoding/ && !spoilt[$2] { print; shown++ }
    END { if (shown) print "... (more lines)" }'
}
