# Finds a Python 3.11 or later and hands over to launch.py.
tools=$(dirname -- "$0")
new_enough='import sys; sys.exit(sys.version_info < (3, 11))'

# Sets $python to the first interpreter on PATH, or in pyenv, that runs the code in $1.
find_python() {
    rest=$PATH:
    while [ -n "$rest" ]; do
        folder=${rest%%:*}
        rest=${rest#*:}
        first_to_run "$1" "$folder"/python3 "$folder"/python3.[1-9][0-9] && return
    done
    first_to_run "$1" "${PYENV_ROOT:-$HOME/.pyenv}"/versions/*/bin/python3
}

first_to_run() {
    code=$1
    shift
    for python; do
        [ -x "$python" ] && "$python" -I -c "$code" </dev/null >/dev/null 2>&1 && return
    done
    return 1
}

# Debian's Python may lack ensurepip. Prefer one that has it; launch.py explains if none does.
if find_python "import ensurepip; $new_enough" || find_python "$new_enough"; then
    exec "$python" -I "$tools/launch.py" "$@"
fi
printf '%s\n' >&2 \
    'Fudaba には Python 3.11 以降が必要ですが、見つかりませんでした。' \
    'https://www.python.org/downloads/ からインストールして、もう一度実行してください。' \
    'Fudaba needs Python 3.11 or later, and found none.' \
    'Install it from https://www.python.org/downloads/ and try again.'
exit 1
