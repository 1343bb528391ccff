# What every part uses: lists, numbers and paths.

# Whether the command succeeds. What it prints is of no interest.
works() {
  "$@" >/dev/null 2>&1
}

# Whether the first argument is among the others. It joins them, a line each, and seeks the word
# as a whole line: a loop over them would be slower.
is_among() {
  local word=$1 IFS=$'\n'
  shift
  (($# > 0)) && [[ $IFS"$*"$IFS == *$IFS"$word"$IFS* ]]
}

# Sets the named variable to the number, or to the nearer bound if it lies outside them.
clamp() {
  local variable=$1 number=$2 least=$3 most=$4
  printf -v "$variable" %d $((number < least ? least : number > most ? most : number))
}

# Whether the text is a number of seconds from 0.001 to 9999.999.
is_seconds() {
  local text=$1 form='^[0-9]{0,4}(\.[0-9]{1,3})?$'
  [[ $text =~ $form && $text == *[1-9]* ]]
}

# bash has only whole numbers, so this moves the point three places: 1.5 is "1" and "500".
seconds_to_ms() {
  local seconds=$1 whole fraction
  IFS=. read -r whole fraction <<<"$seconds"
  fraction=${fraction}000
  echo $((10#$whole${fraction:0:3})) # Without 10#, a leading 0 would mean octal.
}

# 1500 is 1.5, and 2000 is 2.
ms_to_seconds() {
  local ms=$1 seconds
  printf -v seconds '%d.%03d' $((ms / 1000)) $((ms % 1000))
  while [[ $seconds == *0 ]]; do
    seconds=${seconds%0}
  done
  echo "${seconds%.}"
}

# Prints a folder's full path with no link, no dots and no doubled slash. Tools tidy a path before
# they print it, so only such a one can be found again in their words.
plain_path() {
  local folder=$1 path
  path=$(CDPATH='' cd -P -- "$folder" && pwd)
  if [[ $path == //* ]]; then # `cd` keeps two at the start.
    path=${path#/}
  fi
  printf '%s\n' "$path"
}
