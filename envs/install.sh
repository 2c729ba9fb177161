#!/bin/sh
# Makes .venv/ with the Python of .python-version and the pinned libraries, unless it is current.
# PYTHON names an interpreter to use, and TORCH a build of PyTorch, such as cpu.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv
wanted=$(cat "$root/.python-version")
tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT

fail() {
    printf 'error: %s\n' "$1" >&2
    exit 1
}

# pyenv's commands follow .python-version, and in the checkout they all fail if it lacks that one.
outside() { (cd / && "$@"); }

is_wanted() {
    [ "$("$1" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null)" = "$wanted" ]
}

find_uv() {
    uv=uv
    uv --version >/dev/null 2>&1 && return
    uv=$tools/bin/uv
    [ -x "$uv" ] && return
    outside python3 -m venv "$tools" &&
        "$tools/bin/python" -m pip install --quiet --retries 1 --timeout 10 uv
}

find_python() {
    if [ -n "${PYTHON:-}" ]; then
        python=$PYTHON
        is_wanted "$python" || fail "PYTHON is $python, which is no Python $wanted"
        return
    fi
    for python in "python$wanted" python3; do
        is_wanted "$python" && return
    done
    echo "Python $wanted is not on PATH, so uv fetches it." >&2
    find_uv && UV_HTTP_RETRIES=1 "$uv" python install --no-bin "$wanted" &&
        python=$("$uv" python find --system "$wanted") && return
    fail "lexchoice needs Python $wanted, and uv could not fetch it. Install it, for example with
  conda create --prefix ~/python$wanted --channel conda-forge python=$wanted
and run this again as: make install PYTHON=~/python$wanted/bin/python"
}

# A .venv holds its own path, so one that has been moved or copied is made again too.
if ! is_wanted "$venv/bin/python" || [ "$(cat "$venv/place" 2>/dev/null)" != "$root" ]; then
    find_python
    # The interpreter may be that of the very .venv which is about to go.
    python=$("$python" -c 'import os, sys; print(os.path.realpath(sys.executable))')
    "$python" -m venv --clear "$venv" ||
        fail "$python cannot make a virtual environment; on Debian, install python$wanted-venv"
    printf '%s\n' "$root" >"$venv/place"
fi

cd "$root"
pins=$(cat pyproject.toml envs/requirements.txt envs/development.txt | cksum)
[ "$(cat .venv/installed 2>/dev/null)" = "$pins" ] && exit
echo "Installing the libraries into .venv/, which takes some minutes." >&2
if [ -n "${TORCH:-}" ]; then
    find_uv || fail "TORCH needs uv, which pip could not install"
    "$uv" pip install --quiet --python .venv --torch-backend "$TORCH" \
        --constraints envs/requirements.txt torch
fi
.venv/bin/python -m pip install --quiet \
    -r envs/requirements.txt -r envs/development.txt --editable .
printf '%s\n' "$pins" >.venv/installed
