# shellcheck shell=bash
# The Debian packages that each task needs, and installing those that are missing. Sourced by the
# other scripts, which it also moves to the top of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

# shellcheck source=/dev/null
system=$([ ! -f /etc/os-release ] || { . /etc/os-release && echo "${ID:-} ${VERSION_ID:-}"; })
case $system in
  "debian 10" | "debian 11" | "ubuntu 1"[68].* | "ubuntu 2"[0-3].*)
    echo "The compiler and libraries of ${system^} are too old; building needs Debian 12, Ubuntu 24.04 or later." >&2
    echo "Use Docker (docs/hosting.md), or a bundle that was made on another machine (docs/deploying.md)." >&2
    exit 1
    ;;
esac

# Debian 12's default Boost is too old.
boost=(libboost-dev libboost-json-dev)
if [ "$system" = "debian 12" ]; then
  boost=(libboost1.81-dev libboost-json1.81-dev)
fi

# shellcheck disable=SC2034 # used by the scripts that source this
{
  common_packages=(
    g++ cmake ninja-build ccache pkgconf "${boost[@]}" libprotobuf-dev protobuf-compiler libfmt-dev
    libcli11-dev libtomlplusplus-dev libzstd-dev libssl-dev libutf8proc-dev libstb-dev fonts-inter
  )
  server_packages=(libspdlog-dev zlib1g-dev libsqlite3-dev libsodium-dev prometheus-cpp-dev libcsv-dev
    libicu-dev libcurl4-openssl-dev ocl-icd-opencl-dev opencl-clhpp-headers)
  viewer_packages=(libimgui-dev libglfw3-dev libgl-dev libopengl-dev libegl-dev fonts-font-awesome
    libpango1.0-dev libqrcodegen-dev)
  web_packages=(emscripten cmake ninja-build ccache dpkg-dev protobuf-compiler "${boost[0]}" librange-v3-dev
    libtomlplusplus-dev libstb-dev libqrcodegen-dev fonts-inter fonts-font-awesome)
  build_packages=("${common_packages[@]}" "${server_packages[@]}" "${viewer_packages[@]}"
    pocl-opencl-icd libglx-mesa0 libegl-mesa0 libgl1-mesa-dri)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev xvfb xauth xdotool openssl
    nginx-light python3-pip python3-setuptools python3-wheel python3-protobuf python3-websockets
    python3-zstandard chromium chromium-driver python3-selenium python3-pil fonts-wqy-microhei
    fonts-noto-color-emoji python3-numpy python3-pandas python3-cloudpickle python3-typing-extensions ffmpeg
    procps)
  lint_packages=(git clang-format-19 clang-tidy-19 clang-19 shellcheck flake8 mypy python3-typeshed eslint)
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. Make sure that you have what Debian calls: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  echo "Installing: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    "${missing[@]}" >&2
}
