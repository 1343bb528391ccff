# Java, whatever its file, its package and its classes are called.
#
# Sets:
#   java_main_class      the class that is started, with its package
#   java_main_is_odd     not empty if its main is not public and static with a String[]
#   java_public_class    a public class other than Main; it may be left empty if that one is started

add_language java 3 java
add_words java no_memory 'Exception in thread ".*" java\.lang\.OutOfMemoryError'
add_words java no_memory '^(Caused by|Exception): java\.lang\.OutOfMemoryError'
add_words java exception '^Exception in thread "'
add_words java no_file 'No such file|NoSuchFile'
add_words java place '^Exception in|^Caused by'
add_words java call $'^\tat .*\\)$'
add_words java library_call $'^\tat java'

# What Java takes for itself, beside the heap.
readonly JAVA_OWN_MIB=48
# Below these, ordinary programs would fail to start or to recurse.
readonly JAVA_LEAST_HEAP_MIB=32 JAVA_LEAST_STACK_MIB=64
# Java refuses a larger stack.
readonly JAVA_MOST_STACK_MIB=1024
# In another locale, Java cannot name a class file in Chinese.
readonly -a IN_UTF8=(env LC_ALL=C.UTF-8)
# macOS has that locale only from 15 on, and without it Java would print ? for Chinese.
JAVA_ENCODINGS=(-D{file,stdin,stdout,stderr}.encoding=UTF-8)
readonly JAVA_ENCODINGS # On the same line, bash 3.2 would assign once for each word.
# javac and javap hand a flag to their own Java if it starts with -J.
readonly -a JAVA_TOOL_FLAGS=(
  -J-Duser.language=en "${JAVA_ENCODINGS[@]/#/-J}"
  # They end within a second, before an optimising compiler or a parallel collector could pay.
  -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData
  # They run only Java's own code, which needs no verifying. Some Javas may lack that flag.
  -J-XX:+IgnoreUnrecognizedVMOptions -J-XX:+UnlockDiagnosticVMOptions
  -J-XX:-BytecodeVerificationRemote
)

build_java() {
  local advice
  advice=$(translated "install a Java Development Kit." \
    "On Ubuntu or WSL: sudo apt install default-jdk" \
    zh: "请安装 JDK。Ubuntu 或 WSL 请运行 sudo apt install default-jdk")
  need "$advice" javac
  # -proc:none saves a search for annotation processors.
  use_compiler "${IN_UTF8[@]}" javac "${JAVA_TOOL_FLAGS[@]}" -encoding UTF-8 -proc:none \
    -d "$build_folder"
  if ! compile_java; then
    if [[ $compiler_messages != *.java:* ]]; then # Each start of Java takes time, so ask only now.
      need "$advice" javac -version
    fi
    return 1
  fi
  if ! find_usual_main; then
    IFS=/ read -r java_main_class java_main_is_odd java_public_class <<<"$(describe_classes)"
  fi

  local heap_mib stack_mib
  heap_mib=$((build_mib - JAVA_OWN_MIB))
  if ((heap_mib < JAVA_LEAST_HEAP_MIB)); then
    heap_mib=$JAVA_LEAST_HEAP_MIB
  fi
  clamp stack_mib "$build_mib" "$JAVA_LEAST_STACK_MIB" "$JAVA_MOST_STACK_MIB"
  local flags=("-Xmx${heap_mib}m" "-Xss${stack_mib}m" -DONLINE_JUDGE=true "${JAVA_ENCODINGS[@]}")
  flags+=(-Xms16m)          # The heap starts small, so that the peak shows the solution's need.
  flags+=(-XX:NewRatio=31)  # One array can fill 31 parts of it in 32.
  flags+=(-XX:+UseSerialGC) # This collector needs the least memory of its own.
  flags+=(-XX:-UsePerfData) # Java that is killed leaves no file in /tmp.
  need "$advice" java
  need_if_a_run_fails "$advice" java "${flags[@]}" -version
  runs_as "${IN_UTF8[@]}" java "${flags[@]}" -cp "$build_folder" "$java_main_class"
}

# A public class needs a file of its own name. A guess at that name usually saves a build, and if
# it is wrong, javac says which name is right. Only ASCII is guessed, since the file may be GBK.
compile_java() {
  local class declaration='^[[:blank:]]*public +class +([A-Za-z0-9_]+)([[:space:]{].*)?$'
  class=$(sed -En "s/$declaration/\\1/p" <"$build_source" | head -n 1)
  if compile_java_as "${class:-Main}"; then
    return 0
  fi
  class=$(sed -n 's/.* in a file named \([^/]*\)\.java.*/\1/p' <<<"$compiler_messages" |
    head -n 1)
  [[ -n $class ]] && compile_java_as "$class"
}

compile_java_as() {
  local class=$1
  without_byte_order_mark "$build_source" >"$build_folder/$class.java" # javac refuses the mark.
  compile "$build_folder/$class.java"
}

# Saves a start of Java for the usual file. That names a method main only once, in the usual
# declaration, and in the class after which the file is named.
find_usual_main() {
  local file=${compiler_input##*/} lines holder
  local usual='^[[:blank:]]*public static void main ?\(String ?\[\] ?[a-z]+\)[^(]*$'
  lines=$(grep -a 'main[[:blank:]]*(' "$compiler_input")
  [[ $lines =~ $usual && $lines != *main*main* ]] || return
  # A class file has each name after its length.
  holder=$(grep -rlF $'\004main' "$build_folder")
  holder=${holder#"$build_folder"/}
  [[ /$holder == */"${file%.java}".class && $holder != *$'\n'* ]] || return
  holder=${holder%.class}
  java_main_class=${holder//\//.} java_main_is_odd='' java_public_class=''
}

# It asks javap, which no comment or string can mislead. If that fails, the class is Main.
describe_classes() {
  local file=${compiler_input##*/}
  "${IN_UTF8[@]}" find "$build_folder" -name '*.class' \
    -exec javap "${JAVA_TOOL_FLAGS[@]}" {} + 2>/dev/null |
    FILE_CLASS=${file%.java} run_awk build/languages/java_main.awk
}
