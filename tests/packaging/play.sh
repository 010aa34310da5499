#!/bin/sh
# play.sh PREFIX: uses an installed Troika as a player and a programmer would, in the current
# directory, which is also the home.
set -eu

prefix=$1
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME LC_ALL LC_MESSAGES LANGUAGE
export HOME="$PWD" PATH="$prefix/bin:$PATH" LANG=C.UTF-8 TERM=xterm-256color SHELL=/bin/sh

fail() {
    echo "$prefix: $*" >&2
    exit 1
}

state() {
    tail -n 1 | sed 's/.*"state"://'
}

# Types q once the game's screen is up.
quit_when_shown() {
    tries=0
    until grep -qis "$1" screen || [ "$tries" -eq 400 ]; do
        tries=$((tries + 1))
        sleep 0.05
    done
    printf q
}

# play GAME COMMAND: a move in line mode, then the same game on a full screen, then in lines again.
play() {
    data=$HOME/.local/state/troika
    echo "$2" | troika "$1" --json --new --seed 1 --data-dir "$data" >moves
    [ "$(grep -c '^{"ok":true' moves)" -eq 2 ] || fail "$1 refused $2"
    troika "$1" --json --continue --data-dir "$data" </dev/null >resumed
    [ "$(state <moves)" = "$(state <resumed)" ] || fail "$1 did not resume"
    rm -f screen
    quit_when_shown help | timeout 30 script -qefc "troika $1 --continue" screen >/dev/null ||
        fail "$1 failed on a terminal"
    grep -qi help screen || fail "$1 drew no screen"
}

[ "$(id -u)" -ne 0 ] || fail 'this is meant for an ordinary user'
[ "$(command -v troika)" = "$prefix/bin/troika" ] || fail 'the program is missing'
play cards 'move up'
play hexed wait
play units 'mark 0 0'

troika check "$prefix/share/troika/levels/cards/classic.ini" >/dev/null
content=$prefix/share/troika/levels/hexed/content
ls "$content"/*.ini "$content"/*/*.ini "$prefix"/share/man/man6/troika.6* \
    "$prefix"/share/man/man5/troika-levels.5* "$prefix"/share/man/man7/troika-protocol.7* \
    "$prefix"/share/bash-completion/completions/troika "$prefix"/share/zsh/*/_troika >/dev/null

# example KIND: the display in libgame(3) that is marked so.
example() {
    gzip -cdf "$prefix"/share/man/man3/libgame.3* | awk -v kind="$1" '
        $0 == ".\\\" example: " kind { found = 1; getline; next }
        found && /^\.Ed/ { exit }
        found' | sed -e 's/\\&//g' -e 's/\\e/\\/g'
}

example c >example.c
flags=$(PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig pkg-config --define-prefix --cflags --libs libgame)
# shellcheck disable=SC2086 # one word a flag
cc -std=c11 -Wall -Wextra -Werror -o example example.c $flags
answer=$(./example)
[ "$answer" = "$(example output)" ] || fail "the example in libgame(3) printed '$answer'"
