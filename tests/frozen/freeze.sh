#!/bin/sh
# freeze.sh FOLDER: plays each game with build/troika and keeps a file of every format in FOLDER.
# Run it when a format gets a new version, into a new folder: the old ones must open for good.
set -eu

folder=$1
troika=${TROIKA:-build/troika}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$folder"
mkfifo "$work/commands"

# Answers each state with a legal command, until the game is over or $1 have been played.
choose() {
    left=$1
    random=1
    while [ "$left" -gt 0 ] && read -r line; do
        case $line in *'"over":true'*) break ;; esac
        legal=${line##*\"legal\":[}
        legal=${legal%%]*}
        random=$(((random * 75 + 74) % 65537))
        case $legal in *'"descend"'*) legal='"descend"' ;; *'"explore"'*) legal='"explore"' ;; esac
        echo "$legal" | awk -F , -v random="$random" '{ gsub(/"/, ""); print $(random % NF + 1) }'
        left=$((left - 1))
    done
    echo quit
    cat >/dev/null
}

# play MOVES GAME OPTION...
play() {
    moves=$1
    shift
    # shellcheck disable=SC2094 # the pipe closes the loop on purpose
    "$troika" "$@" --json --new --data-dir "$work" <"$work/commands" | choose "$moves" >"$work/commands"
}

play 5000 cards --level dungeon --seed 1
play 5000 hexed --seed 1
printf 'cube 0 0\nsubmit\n' | "$troika" units --json --daily=2030-01-01 --data-dir "$work" >/dev/null
for game in cards hexed units; do
    mv "$work/$game"-*.replay "$folder/$game.replay"
done

play 5000 cards --daily=2030-01-01
play 12 cards --level dungeon --seed 2
play 12 hexed --seed 2
printf 'mark 1 1\ncube 2 2\ntick 3\ngather\ntick\n' |
    "$troika" units --json --seed 2 --data-dir "$work" >/dev/null
cp "$work"/*.save "$work/cards.records" "$work/hexed.inheritance" "$folder"

cat >"$folder/settings.ini" <<'END'
[troika]
format = settings
version = 1

[settings]
language = ru
theme = light
glyphs = ascii
animation = short
mouse = off

[keys]
help = f1

[keys hexed]
explore = f2
END
"$troika" check --data-dir "$work" "$folder"/*
