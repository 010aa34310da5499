#!/bin/sh
# visit.sh PREFIX SANDBOX SERVE.sh: an installed troika-host serves on loopback, and a visitor plays.
set -eu

prefix=$1
export SANDBOX="$2" HOST_DIR="$2/host" TROIKA_HOST="$1/bin/troika-host" IN_PLACE=yes
export LANG=C.UTF-8 TERM=xterm-256color
unset LC_ALL LC_MESSAGES LANGUAGE
mkdir -p "$SANDBOX"
cd "$SANDBOX"

fail() {
    cat log >&2
    echo "$prefix: $*" >&2
    exit 1
}

# wait_for TEXT FILE
wait_for() {
    for _ in $(seq 600); do
        ! grep -qs "$1" "$2" || return 0
        sleep 0.05
    done
    return 1
}

sh "$3" >log 2>&1 &
server=$!
trap 'kill "$server" && wait "$server"' EXIT
wait_for 'The host is open' log || fail 'the host did not open'

./as ann name Ann >/dev/null || fail 'a visitor could not take a name'
echo 'move up' | ./as ann cards --json --new --seed 1 >moves || fail 'a visitor could not play'
[ "$(grep -c '^{"ok":true' moves)" -eq 2 ] || fail "a visitor's move was refused"

# An ordinary user's sshd may be unable to give out terminals. The host must say so just then.
if grep -q 'no terminal' log; then
    ! SSH_OPTIONS=-tt ./as ann help </dev/null >/dev/null 2>&1 || fail 'it warned for nothing'
    exit
fi
# shellcheck disable=SC2094 # it types q once the lobby is up
{ wait_for Hexed screen && printf q; } |
    SSH_OPTIONS=-tt timeout 60 script -qefc 'stty cols 80 rows 24 && ./as ann' screen >/dev/null ||
    fail 'a visit on a terminal failed'
grep -q Ann screen || fail 'the lobby did not greet its visitor'
