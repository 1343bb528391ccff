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

readonly IS_PYTHON_3='import sys; sys.exit(sys.version_info[0] < 3)'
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

build_python() {
  local interpreter=(python3) advice
  advice=$(translated "install Python 3, or name it in PYTHON." \
    "On Ubuntu or WSL: sudo apt install python3" \
    zh: "请安装 Python 3，或者用环境变量 PYTHON 指定它。" \
    "Ubuntu 或 WSL 请运行 sudo apt install python3")
  if [[ -n ${PYTHON-} ]]; then
    interpreter=("$PYTHON") # A path may have a space in it.
    if ! command -v "$PYTHON" >/dev/null; then
      read -ra interpreter <<<"$PYTHON"
    fi
    if [[ ${interpreter[0]} == [!/]*/* ]]; then # The solution starts in another folder.
      interpreter[0]=$PWD/${interpreter[0]}
    fi
    need "$advice" "${interpreter[@]}" -c "$IS_PYTHON_3"
  elif ! works python3 -c "$IS_PYTHON_3"; then
    if works python -c "$IS_PYTHON_3"; then
      interpreter=(python)
    else
      need "$advice" python3 -c "$IS_PYTHON_3" # This stops, and says why python3 fails.
    fi
  fi

  # A copy runs, since a file called queue.py would hide the library's. No module has its name.
  local copy=$build_folder/the-$build_role.py path
  cat "$build_source" >"$copy"
  use_compiler "${interpreter[@]}" -c "$CHECK_PYTHON_SYNTAX"
  compile "$copy" || return
  if [[ -z $build_modules ]]; then
    runs_as "${interpreter[@]}" "$copy"
  else
    # For the same reason, the library comes before the modules. -B leaves no __pycache__ there.
    path=$("${interpreter[@]}" -c "$PRINT_PYTHONS_PATH"):$build_modules
    runs_as env "PYTHONPATH=$path" "${interpreter[@]}" -B "$copy"
  fi
}
