#!/bin/sh
# pictures.sh PROGRAM DIRECTORY: the launcher and a moment of each game, taken in a real xterm.
set -eu

program=$1
directory=$2
scratch=$(mktemp -d)
server=
trap 'kill $server 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

mkdir -p "$directory"
mkfifo "$scratch/number"
Xvfb -displayfd 3 -screen 0 1024x768x24 -nolisten tcp -noreset 3>"$scratch/number" 2>/dev/null &
server=$!
read -r number <"$scratch/number"
unset LC_ALL LC_CTYPE LC_MESSAGES NO_COLOR
export DISPLAY=":$number" LANG=C.UTF-8

# shoot NAME SECONDS ARGUMENT...: what the program shows that long after its window opens.
shoot() {
    picture=$directory/$1.png
    pause=$2
    shift 2
    xterm -u8 -tn xterm-256color -fa 'DejaVu Sans Mono' -fs 12 -b 0 -bw 0 -geometry 80x24+0+0 \
        -e "$program" --data-dir "$scratch/data" "$@" &
    terminal=$!
    window=$(timeout 20 xdotool search --sync --onlyvisible --class xterm)
    sleep "$pause"
    xwd -silent -id "$window" | convert xwd:- -strip +dither -colors 128 "PNG8:$picture"
    kill "$terminal"
    wait "$terminal" || true
    echo "Made $picture"
}

# Saves a game after the commands on standard input.
save() {
    "$program" --data-dir "$scratch/data" --json --new "$@" >/dev/null
}

walk() {
    echo descend
    yes explore | head -n "$1"
}

# Prints the seed and the length of the walk that end in a fight with the most of the floor seen.
find_fight() {
    for seed in $(seq 300); do
        walk 40 | "$program" hexed --json --new --seed "$seed" | awk -v seed="$seed" '
            /"ok":true.*"over":false/ && gsub(/"bank":/, "") >= 3 { print gsub(/[#.]/, ""), seed, NR - 2 }'
    done | sort -n | tail -n 1 | cut -d ' ' -f 2-
}

shoot launcher 7

printf 'move %s\n' up right down down left left up up right down right up left down |
    save cards --level dungeon --seed 5
shoot cards 1.5 cards --continue

fight=$(find_fight)
walk "${fight#* }" | save hexed --seed "${fight% *}"
shoot hexed 1.5 hexed --continue

printf '%s\n' 'mark 1 1' 'mark 8 8' 'mark 8 1' 'cube 4 2' 'cube 4 3' 'cube 4 4' 'cube 5 4' \
    'cube 6 4' 'cube 2 7' 'cube 3 7' 'cube 7 6' 'cube 7 7' 'tick 3' | save units --seed 1
shoot units 1 units --continue --animation off
