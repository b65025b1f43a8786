# The set-up that utils/run, utils/check and .ci/run share. They source this
# file after setting $root to the top of the checkout.

build=${PTX_BUILD_DIR:-$root/build}
llvm_bin=/usr/lib/llvm-22/bin

is_installed() {
  case $1 in
  cmake | g++ | git | python3) command -v "$1" >/dev/null && return ;;
  ninja-build) command -v ninja >/dev/null && return ;;
  esac
  [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

# Installs those of the Debian packages named that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "note: no apt-get here; assuming the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do
    is_installed "$package" || missing+=("$package")
  done
  [ ${#missing[@]} != 0 ] || return 0

  if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "error: packages are missing and there is no sudo; as root, run:" >&2
      echo "  apt-get update && apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable repository need not matter; the installation will tell.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq \
    --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Installs what the build needs, and any other packages named.
install_build_packages() {
  install_packages llvm-22-dev llvm-22-tools liblz4-dev libzstd-dev zlib1g-dev \
    cmake ninja-build g++ python3 "$@"
}

# Configures $build with the CMake options given. With none, a folder that is
# ready to build stays as it is.
configure() {
  if [ ! -f "$build/CMakeCache.txt" ]; then
    cmake -S "$root" -B "$build" -G Ninja "$@"
  elif [ $# != 0 ] || ! [ -f "$build/build.ninja" -o -f "$build/Makefile" ]; then
    cmake -S "$root" -B "$build" "$@"
  fi
}

# Builds the target named.
build_target() {
  cmake --build "$build" --parallel "$(nproc)" --target "$1"
}
