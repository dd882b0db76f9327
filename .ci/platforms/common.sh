# Each platform's script starts by reading this file. Its one argument is the folder for its set-up.
set -euo pipefail
unset PYTHONPATH PYTHONDONTWRITEBYTECODE GOL_ENGINE

setup=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The checks run on a copy of gol in this folder, so that no foreign extension lands in the source.
installed=$scratch/installed
native=$installed/gol/adapters/native
mapfile -t c_files < <(find src/gol/adapters/native -name '*.c')
c_flags=(-std=c11 -O3 -Wall -Wextra -Werror -Wno-psabi -shared)

# The checkout's own Python, which `.ci/run` has made already.
host_python=${GOL_HOST_PYTHON:-$PWD/.venv/bin/python}
if [ ! -x "$host_python" ]; then
  python3 -m venv .venv
  "$host_python" -m pip install -q -e ".[test]"
fi

pip_install() {
  "$host_python" -m pip install -q --disable-pip-version-check --root-user-action=ignore \
    --no-warn-conflicts "$@"
}

# Print what pyproject.toml says that gol and its tests need.
requirements() {
  "$host_python" -c '
import pathlib, tomllib
project = tomllib.loads(pathlib.Path("pyproject.toml").read_text())["project"]
print(*project["dependencies"], *project["optional-dependencies"]["test"], sep="\n")'
}

# Install these Debian packages, unless they are all there.
apt_install() {
  dpkg -s "$@" &>/dev/null && return
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=300 install -y -qq --no-install-recommends "$@"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Put conda-forge's Python for the platform $2 into the folder $1. Further arguments are options.
fetch_python() {
  micromamba create -q -y -p "$1" --platform "$2" --override-channels -c conda-forge \
    "${@:3}" python=3.11
}

# Call the script's `set_up`, unless a finished set-up was made by the same steps and requirements.
set_up_once() {
  local recipe
  recipe=$(declare -f set_up fetch_python && requirements && echo "$setup")
  [ "$(cat "$setup/recipe" 2>/dev/null)" = "$recipe" ] && return
  rm -rf "$setup"
  mkdir -p "$setup"
  set_up
  echo "$recipe" >"$setup/recipe"
  echo "$(basename "$0"): set up in $SECONDS s"
}

# Copy the checkout, and install gol from the copy, as on a machine that has no compiler.
install_gol() {
  mkdir "$scratch/source"
  tar -c --exclude={'./.*',./build,./dist,__pycache__,'*.so','*.pyd','*.egg-info'} . |
    tar -x -C "$scratch/source"
  CC=false pip_install --no-deps --target "$installed" "$scratch/source"
}

# Check that the Python $1 loads the extension, and that it plays the same game as this machine.
check_game() {
  "$1" -m gol --version </dev/null 2>&1 | tr -d '\r' | tee "$scratch/version"
  grep -qx 'engine: compiled' "$scratch/version"

  local game=(-m gol --seed 1 -g 30 -w 0)
  PYTHONPATH=$installed PYTHONUTF8=1 GOL_ENGINE=python "$host_python" "${game[@]}" \
    >"$scratch/expected" 2>/dev/null
  "$1" "${game[@]}" </dev/null 2> >(cat >&2) | tr -d '\r' | cmp - "$scratch/expected"
}

# Run pytest on the Python $1. CI is unset, so that tests which need bgolly or tmux are skipped.
# It runs in the copy, because the bytecode that it leaves has paths that this machine cannot use.
run_tests() {
  env -C "$scratch/source" -u CI GOL_TEST_TIMEOUT=120 \
    timeout 600 "$1" -m pytest -q -n 0 "${@:2}" </dev/null 2>&1 | cat
}
