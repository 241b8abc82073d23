# shellcheck shell=bash
# What the check-* scripts share: a scratch folder, processes that end with the script, and waiting.

# shellcheck source=scripts/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

work=$(mktemp -d)
chmod 755 "$work"
started=()
before_leaving() { :; }
leave() {
  before_leaving
  if [ ${#started[@]} -gt 0 ]; then kill "${started[@]}" 2>/dev/null || true; fi
  wait
  rm -rf --one-file-system "$work"
}
trap leave EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# start NAME COMMAND...: in the background, writing to $work/NAME.log.
start() {
  "${@:2}" >"$work/$1.log" 2>&1 &
  started+=($!)
}

# await SECONDS COMMAND...: until it succeeds.
await() {
  local deadline=$((SECONDS + $1))
  until "${@:2}" >"$work/await" 2>&1; do
    if [ $SECONDS -ge $deadline ]; then
      tail -n 20 "$work/await" "$work"/*.log >&2
      fail "after $1 s: ${*:2}"
    fi
    sleep 0.3
  done
}

free_port() {
  python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# has_browser_viewer PORT
has_browser_viewer() {
  python3 -c 'import sys, urllib.request as web; assert web.urlopen(sys.argv[1]).read(4) == b"\0asm"' \
    "http://127.0.0.1:$1/?file=viewer.wasm"
}

# Sets DISPLAY.
start_screen() {
  start screen Xvfb -displayfd 1 -screen 0 1280x720x24
  await 20 grep -x '[0-9]\+' "$work/screen.log"
  DISPLAY=:$(grep -x '[0-9]\+' "$work/screen.log")
  export DISPLAY
}

# make_tree SUITE TARGET [PACKAGES]: a minimal Debian, as a folder or a .tar.
make_tree() {
  mmdebstrap --quiet --variant=minbase ${3:+--include="$3"} "$1" "$2"
}
