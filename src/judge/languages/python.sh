# Python 3, or the interpreter and flags that PYTHON names.

add_language python 3 py

readonly IS_PYTHON_3='import sys; sys.exit(sys.version_info[0] < 3)'

# Reports a syntax error as a compiler would, with no traceback. The current folder leaves the
# path, so that no file of the user's hides a module.
readonly CHECK_PYTHON_SYNTAX='import sys; sys.tracebacklimit = 0; del sys.path[0]
import tokenize
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], "exec")'

build_python() {
  local interpreter=(python3)
  if [[ -n ${PYTHON-} ]]; then
    interpreter=("$PYTHON") # A path may have a space in it.
    if ! command -v "$PYTHON" >/dev/null; then
      read -ra interpreter <<<"$PYTHON"
    fi
    if [[ ${interpreter[0]} == [!/]*/* ]]; then # The solution starts in another folder.
      interpreter[0]=$PWD/${interpreter[0]}
    fi
  elif ! works python3 -c "$IS_PYTHON_3" && works python -c "$IS_PYTHON_3"; then
    interpreter=(python)
  fi
  need "install Python 3, or name it in PYTHON" "${interpreter[@]}" -c "$IS_PYTHON_3"

  # A copy runs, since a file called queue.py would hide the library's.
  local copy=$build_folder/$build_role.py
  cat "$build_source" >"$copy"
  use_compiler "${interpreter[@]}" -c "$CHECK_PYTHON_SYNTAX"
  compile "$copy" || return
  runs_as "${interpreter[@]}" "$copy"
}
