#!/bin/sh
# xterm.sh COLUMNS COMMAND: runs a command in an xterm on a display of its own, whose number it
# leaves in $SANDBOX/display. What the command writes is copied to $SANDBOX/copy.
set -eu

started=
# shellcheck disable=SC2086 # one word a process
trap 'kill $started 2>/dev/null || true; wait' EXIT
trap 'exit 1' HUP INT TERM

mkfifo "$SANDBOX/number"
Xvfb -displayfd 3 -screen 0 3700x400x24 -nolisten tcp -noreset 3>"$SANDBOX/number" 2>/dev/null &
started=$!
read -r number <"$SANDBOX/number"
echo "$number" >"$SANDBOX/display"
export DISPLAY=":$number" SHELL=/bin/sh

xterm -u8 -tn xterm-256color -fn 6x13 -b 0 -bw 0 -geometry "$1x24+0+0" \
    -e script -qfc "$2" "$SANDBOX/copy" &
xterm=$!
started="$xterm $started"
timeout 20 xdotool search --sync --onlyvisible --class xterm >/dev/null
echo ready
wait "$xterm"
started=${started#* }
