# Names each case that pairs.awk found, and puts those that cases.tsv lists first, in its order.
# Any other line is printed as it is.
#
# Reads, with | for the end of a field:     Prints:
#   row|b   a slow search                     case|b|b.txt|expected/b.txt|||   a slow search
#   case|a.in|inputs/a.out||                  case|a|a.in|inputs/a.out|||
#   case|b.txt|expected/b.txt||

BEGIN { FS = OFS = "\037" }

function without_ending(file) {
  sub(/\.([tT][xX][tT]|[iI][nN])$/, "", file)
  return file
}

# A case keeps its ending only if another could otherwise have its name.
function name_of(file) {
  return claims[without_ending(file)] > 1 ? file : without_ending(file)
}

# A row may use this name for the case. Of two with one name, the user's own .txt is meant.
function is_called(name, number) {
  if (!(name in number_of) || tolower(files[number]) ~ /\.txt$/) number_of[name] = number
  number_in_any_case[tolower(name)] = number_of[name]
}

function print_once(number, purpose) {
  if (!is_printed[number]++) {
    print "case", name_of(files[number]), files[number], answers[number], purpose
  }
}

# A name may hold spaces, and spaces may stand for the tab. So a row is about the longest start
# of its first column that names a case.
function print_case_of(row,    name, purpose) {
  name = row
  sub(/\t.*/, "", name)
  while (!(tolower(name) in number_in_any_case)) if (!sub(/ [^ ]*$/, "", name)) return
  purpose = substr(row, length(name) + 1)
  print_once(name in number_of ? number_of[name] : number_in_any_case[tolower(name)], purpose)
}

$1 == "row" { rows[++row_count] = $2 }

$1 == "case" {
  files[++count] = $2 "" # Joined to "", a name such as 01 stays text.
  answers[count] = $3 OFS $4 OFS $5
  claims[$2]++
  if (without_ending($2) != files[count]) claims[without_ending($2)]++
  is_called($2, count)
  is_called(without_ending($2), count)
}

$1 != "row" && $1 != "case" { print }

END {
  for (at = 1; at <= row_count; at++) print_case_of(rows[at])
  for (at = 1; at <= count; at++) print_once(at, "")
}
