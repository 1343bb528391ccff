# Prints three fields, divided by /: the Java class to start; "odd" if Java 8 would not start its
# main; and FILE_CLASS, after which the file is named, if that is a public class other than Main.
#
# Reads, from javap:                                Prints, with FILE_CLASS=Solver:
#   class Node {                                      Solver//Solver
#   }
#   public class Solver {
#     public static void main(java.lang.String[]);
#   }

# Of several classes with a main, the one that ranks highest is started. A judge would start
# Main, and an editor the public class.
function rank_of(name, is_public) {
  if (name == "Main") return 4
  if (is_public) return 3
  if (name ~ /\.Main$/) return 2
  return 1
}

# A class begins. Its name follows the keyword, and may carry parameters: Solver<T>.
/^[^ ].*\{/ {
  keyword = 1
  while (keyword < NF && $keyword !~ /^(class|enum|interface)$/) keyword++
  class = $(keyword + 1)
  sub(/<.*/, "", class)
  rank = rank_of(class, $1 == "public")
  plain = class
  sub(/.*\./, "", plain) # Its package.
  if ($1 == "public" && plain == ENVIRON["FILE_CLASS"] && plain != "Main") public_class = plain
}

/ void main\((java\.lang\.String(\[\]|\.\.\.))?\)/ {
  if (rank > best_rank) {
    best_rank = rank
    best = class
  }
  if (/public static .*main\(java/) has_usual_main[class] = 1
}

END {
  is_odd = best_rank && !has_usual_main[best]
  print (best_rank ? best : "Main") "/" (is_odd ? "odd" : "") "/" public_class
}
