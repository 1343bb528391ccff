# Prints the Java class to start, and "odd" if Java 8 would not start its main.
#
# Reads, from javap:                                Prints:
#   class Node {                                      Solver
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
}

/ void main\((java\.lang\.String(\[\]|\.\.\.))?\)/ {
  if (rank > best_rank) {
    best_rank = rank
    best = class
  }
  if (/public static .*main\(java/) has_usual_main[class] = 1
}

END {
  if (!best_rank) print "Main"
  else if (has_usual_main[best]) print best
  else print best, "odd"
}
