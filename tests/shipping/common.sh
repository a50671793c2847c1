# shellcheck shell=bash
# What the tests of this folder share. Each runs in $work, which is removed afterwards.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset DISPLAY
export XDG_DATA_HOME=$work/data

fail() {
    echo "error: $*" >&2
    exit 1
}

# expect ACTUAL WANTED
expect() { [[ $1 == "$2" ]] || fail "line ${BASH_LINENO[0]} gave '$1', not '$2'"; }

# hash_of COMMAND... plays two seconds, and prints the state's hash.
hash_of() { "$@" --headless --steps 120 --stats | grep -o '"hash":"[0-9a-f]*"'; }
