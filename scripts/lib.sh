# What the scripts share. The caller sets $root to the checkout.

venv=$root/.venv

say() { printf '%s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

is_new_enough() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

make_venv() {
  for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
    is_new_enough "$python" || continue
    "$python" -m venv --clear "$venv" >&2 && return
    rm -rf "$venv"
    fail "$python cannot make a virtual environment. On Debian or Ubuntu: sudo apt-get install python3-venv"
  done
  fail "Dicehall needs Python 3.11 or later, and there is none on PATH."
}

# Put the pins of requirements/$1.txt and the checkout itself into .venv, unless that is done already.
set_up_python() {
  pins=$root/requirements/$1.txt
  stamp=$venv/.$1-installed
  wanted=$({ echo "$root"; cat "$pins" "$root/pyproject.toml"; } | cksum)
  is_new_enough "$venv/bin/python" || make_venv
  [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return

  say "Installing Python packages into $venv"
  "$venv/bin/python" -m pip --version >/dev/null 2>&1 || "$venv/bin/python" -m ensurepip >&2
  pip_install --requirement "$pins"
  pip_install --no-deps --no-build-isolation --editable "$root"
  echo "$wanted" >"$stamp"
}

pip_install() {
  "$venv/bin/python" -m pip install --quiet --no-compile --disable-pip-version-check "$@" >&2 ||
    fail "pip could not install Dicehall's packages; its reason is above."
}
