# Python 3, or the interpreter and flags that PYTHON names.

add_language python 3 py
readonly TRACEBACK='Traceback \(most recent call last\)'
# A program may print the bare word itself.
add_words python no_memory '^MemoryError(:|$)' "$TRACEBACK"
add_words python no_memory '^numpy.*MemoryError:' "$TRACEBACK"
add_words python exception "^$TRACEBACK"
add_words python no_file 'No such file'
add_words python place '^  File "[^/<]' # The library's files have a full path or a <name>.

# A judge sets none of these, and each changes what a program does or costs. Editors and containers
# set the first, which makes every print a system call.
unset PYTHONUNBUFFERED PYTHONOPTIMIZE PYTHONDEVMODE PYTHONWARNINGS PYTHONINSPECT PYTHONVERBOSE
unset PYTHONMALLOC PYTHONTRACEMALLOC PYTHONIOENCODING
# The Lanqiao Cup's Python prints a number of any length. Later ones stop at 4,300 digits, and
# recommend a function that the Cup's lacks.
export PYTHONINTMAXSTRDIGITS=0
# Cases are UTF-8, whatever the locale.
export PYTHONUTF8=1
# From 3.13 on, FORCE_COLOR would fill a traceback with control codes.
export PYTHON_COLORS=0

readonly NEEDS_PYTHON_3='import sys
if sys.version_info[0] < 3: sys.exit(1)'
readonly PRINT_PYTHONS_PATH='import sys; print(":".join(filter(None, sys.path)))'

# Reports a syntax error as a compiler would, with no traceback. The current folder leaves the
# path, so that no file of the user's hides a module. Of a very long line, Python may quote only the
# end and mark the wrong place in that. So a line that the report will cut is quoted whole.
readonly CHECK_PYTHON_SYNTAX='import sys; sys.tracebacklimit = 0; del sys.path[0]
import linecache, tokenize
path = sys.argv[1]
source = tokenize.open(path).read()
try:
    compile(source, path, "exec")
except SyntaxError as error:
    line = linecache.getline(path, error.lineno or 0)
    if len(line.strip()) > 200:
        error.text = line
    raise'

python_command=()

build_python() {
  # A copy runs, since a file called queue.py would hide the library's. No module has its name.
  local copy=$build_folder/the-$build_role.py path
  cat "$build_source" >"$copy"
  choose_python
  if ! check_python_syntax "$copy"; then
    # Each start of Python takes time, so it is tested only now.
    if ! needs_other_python || ! check_python_syntax "$copy"; then
      return 1
    fi
  fi
  if [[ -z $build_modules ]]; then
    runs_as "${python_command[@]}" "$copy"
  else
    # The library comes before the modules, so that none hides it. -B leaves no __pycache__ there.
    path=$("${python_command[@]}" -c "$PRINT_PYTHONS_PATH"):$build_modules
    runs_as env "PYTHONPATH=$path" "${python_command[@]}" -B "$copy"
  fi
}

choose_python() {
  python_command=("${PYTHON:-python3}") # A path may have a space in it.
  if [[ -n $PYTHON ]] && ! command -v "$PYTHON" >/dev/null; then
    read -ra python_command <<<"$PYTHON"
  fi
  if [[ ${python_command[0]} == [!/]*/* ]]; then # The solution starts in another folder.
    python_command[0]=$PWD/${python_command[0]}
  fi
}

check_python_syntax() {
  local copy=$1
  use_compiler "${python_command[@]}" -c "$NEEDS_PYTHON_3"$'\n'"$CHECK_PYTHON_SYNTAX"
  compile "$copy"
}

# Fails if the chosen Python works, so that the fault is the file's. Otherwise it chooses `python`,
# or stops the script.
needs_other_python() {
  local advice
  advice=$(translated "install Python 3, or name it in PYTHON." \
    "On Ubuntu or WSL: sudo apt install python3" \
    zh: "请安装 Python 3，或者用环境变量 PYTHON 指定它。" \
    "Ubuntu 或 WSL 请运行 sudo apt install python3")
  if works "${python_command[@]}" -c "$NEEDS_PYTHON_3"; then
    return 1
  elif [[ -z $PYTHON ]] && works python -c "$NEEDS_PYTHON_3"; then
    python_command=(python)
  else
    need "$advice" "${python_command[@]}" -c "$NEEDS_PYTHON_3" # This stops, and says why it fails.
  fi
}
