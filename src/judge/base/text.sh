# Reading text as bytes.
#
# Sets:
#   text_locale    the locale of the user's messages
#   BYTE_ORDER_MARK

# What Windows editors put at the start of a UTF-8 file.
readonly BYTE_ORDER_MARK=$'\357\273\277'
# bash reads this much at once. A file below it is handled without starting a process.
readonly SHORT_BYTES=4096
# Of a longer file than two of these, only the two ends are searched or shown.
readonly END_BYTES=$((256 * 1024))
# A file up to this long is its own fingerprint. With longer ones, a list would grow too large.
readonly FINGERPRINT_BYTES=1024

text_locale=${LC_ALL:-${LC_MESSAGES:-$LANG}}
# The script works on bytes: under GBK, `read` would join lines of UTF-8. The user's locale
# stays in LANG, so a compiler or a solution that is started without LC_ALL gets it back.
export LANG=${LC_ALL:-$LANG} LC_ALL=C
unset GREP_OPTIONS # On macOS, it can put colours into what grep finds.

# Reads a file into the named variable. Fails if the file is not short, or holds a NUL.
read_short() {
  local variable=$1 file=$2
  # `read` succeeds only if something stops it before the end of the file: a NUL (-d '') or the
  # count (-n). The ? tells shellcheck that the variable's value is meant, and not its name.
  ! IFS= read -r -d '' -n "$SHORT_BYTES" "${variable?}" <"$file"
}

# Sets the named variable to a file's size.
count_bytes() {
  local variable=$1 file=$2 text
  if read_short text "$file"; then
    printf -v "$variable" %d "${#text}"
  else
    printf -v "$variable" %d $(($(wc -c <"$file")))
  fi
}

# Sets the named variable to a line that is the same for the same text, and is never empty.
take_fingerprint() {
  local variable=$1 file=$2 text
  if read_short text "$file" && ((${#text} <= FINGERPRINT_BYTES)); then
    printf -v "$variable" %q "$text"
  else
    printf -v "$variable" %s "$(cksum <"$file")"
  fi
}

print_file() {
  local file=$1 text
  if read_short text "$file"; then
    printf '%s' "$text"
  else
    cat "$file"
  fi
}

# Prints a file, less the middle of a long one, so that a flood is quick to search and to show.
# The cut is marked, and no two lines are joined across it.
both_ends() {
  local file=$1 bytes line_ends
  count_bytes bytes "$file"
  if ((bytes <= 2 * END_BYTES)); then
    print_file "$file"
    return
  fi
  line_ends=$(head -c $((bytes - END_BYTES)) <"$file" | tail -c +$((END_BYTES + 1)) | wc -l)
  head -c "$END_BYTES" <"$file"
  if ((line_ends > 0)); then
    echo '... (cut)'
  fi
  if ((line_ends > 1)); then
    echo '... (more lines)'
  fi
  printf '... (cut)'
  tail -c "$END_BYTES" <"$file"
}

# Whether a file has nothing but white space, and a byte-order mark of UTF-8 or UTF-16.
is_blank() {
  local file=$1
  (($(tr -d '[:space:]\0\357\273\277\376\377' <"$file" | wc -c) == 0))
}

has_byte_order_mark() {
  local file=$1 start
  IFS= read -r -n 3 start <"$file"
  [[ $start == "$BYTE_ORDER_MARK" ]]
}

without_byte_order_mark() {
  local file=$1
  if has_byte_order_mark "$file"; then
    tail -c +4 <"$file"
  else
    print_file "$file"
  fi
}

# Prints a file without the CR that ends any of its lines.
with_lf() {
  local file=$1 text
  if read_short text "$file" && [[ $text != *$'\r'* ]]; then
    printf '%s' "$text"
  else
    sed $'s/\r\r*$//' <"$file"
  fi
}

# Windows marks UTF-16 with these two bytes, in either order.
is_utf16() {
  local file=$1 start
  IFS= read -r -n 2 start <"$file"
  [[ $start == $'\377\376' || $start == $'\376\377' ]]
}

# iconv ends with 1 at a bad byte. Any other failure, such as its absence, proves nothing.
is_not_utf8() {
  local file=$1
  works iconv -f UTF-8 -t UTF-8 "$file"
  (($? == 1))
}

# Runs awk on standard input. Some awks stop at a NUL, so it becomes another control byte.
bytewise_awk() {
  tr '\0' '\1' | awk "$@"
}

# Runs awk files of the judge, as one program, on standard input. A program takes its settings
# from the environment, since awk's -v would read a backslash in them as an escape.
run_awk() {
  local file options=()
  for file in "$@"; do
    options+=(-f "$root/src/judge/$file")
  done
  bytewise_awk "${options[@]}"
}
