#!/bin/sh
# pictures.sh PROGRAM HOST DIRECTORY: every picture of the README, taken in a real xterm.
set -eu

program=$1
host=$2
directory=$3
scratch=$(mktemp -d)
server=
trap 'rm -f "$scratch/lingering"; kill $server 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

mkdir -p "$directory"
mkfifo "$scratch/number"
Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset 3>"$scratch/number" 2>/dev/null &
server=$!
read -r number <"$scratch/number"
unset LC_ALL LC_CTYPE LC_MESSAGES NO_COLOR
export DISPLAY=":$number" LANG=C.UTF-8

# open_window SIZE COMMAND...
open_window() {
    geometry=$1+0+0
    shift
    xterm -u8 -tn xterm-direct -fa 'DejaVu Sans Mono' -fs 12 -b 0 -bw 0 -geometry "$geometry" \
        -e "$@" &
    terminal=$!
    window=$(timeout 20 xdotool search --sync --onlyvisible --class xterm)
    xdotool mousemove 1 1
}

close_window() {
    kill "$terminal"
    wait "$terminal" || true
}

# photograph NAME SIZE SECONDS KEYS COMMAND...: what it shows that long after its window opens, and
# after each of the keys.
photograph() {
    picture=$directory/$1.png size=$2 pause=$3 keys=$4
    shift 4
    open_window "$size" "$@"
    sleep "$pause"
    for key in $keys; do
        xdotool key "$key"
        sleep "$pause"
    done
    xwd -silent -id "$window" | convert xwd:- -strip +dither -colors 255 "PNG8:$picture"
    close_window
    echo "Made $picture"
}

# film FRAMES KEYS ARGUMENT...: adds to the animation so many frames after each of the keys, of
# which Shift_L does nothing. Frames are numbered from 1000, so that their names sort.
frame=1000
film() {
    frames=$1 keys=$2
    shift 2
    open_window 80x24 "$program" --data-dir "$scratch/film" "$@"
    sleep 1
    for key in $keys; do
        xdotool key "$key"
        for _ in $(seq "$frames"); do
            sleep 0.08
            frame=$((frame + 1))
            xwd -silent -id "$window" -out "$scratch/$frame.xwd"
        done
    done
    close_window
}

# shoot NAME SIZE SECONDS KEYS ARGUMENT...: the same for the program.
shoot() {
    name=$1 size=$2 pause=$3 keys=$4
    shift 4
    photograph "$name" "$size" "$pause" "$keys" "$program" --data-dir "$scratch/data" "$@"
}

# Saves a game after the commands on standard input.
save() {
    "$program" --data-dir "$scratch/data" --json --new "$@" >/dev/null
}

# fight LEVEL COMMAND PATTERN COUNT: saves the walk that ends with the most of the floor seen and
# COUNT enemies awake, in a state that matches PATTERN. Its last step is left to a key, so a
# walk does not count if it explores under attack, which that key refuses.
fight() {
    best=$(for seed in $(seq 300); do
        walk "$2" 40 | "$program" hexed --json --new --level "$1" --seed "$seed" |
            awk -v seed="$seed" -v command="$2" -v pattern="$3" -v count="$4" '
                /"ok":true.*"over":false/ && !attacked && $0 ~ pattern && gsub(/"awake":true/, "") == count {
                    print gsub(/[#.]/, ""), seed, NR - 3
                }
                { attacked = command == "explore" && /"marks":..[0-9]/ }'
    done | sort -n | tail -n 1 | cut -d ' ' -f 2-)
    walk "$2" "${best#* }" | save hexed --level "$1" --seed "${best% *}"
}

walk() {
    echo descend
    yes "$1" | head -n "$2"
}

# visit NAME WORD...: gives the host a command as that player.
visit() {
    key=$1
    shift
    "$host" visit --dir "$scratch/host" --key "$key" -- "$@" >/dev/null
}

# Passes its input on, and then keeps the line open until the lobby has been taken.
linger() {
    cat
    while [ -e "$scratch/lingering" ]; do sleep 1; done
}

film 18 Shift_L
film 7 'Left Down Right Up' cards --new --level adventure --seed 5
film 45 5 hexed --level "$(dirname "$0")/boss.ini" --bot planner --seed 4
film 30 Shift_L units --new --level warehouse --seed 1
convert -delay 10 "$scratch"/*.xwd +dither -layers Optimize "$directory/troika.gif"
echo "Made $directory/troika.gif"

printf 'move %s\n' left down right up | save cards --level adventure --seed 5
shoot cards 80x24 1.5 '' cards --continue

fight descent explore '"marks":..[0-9]' 2
shoot hexed 80x24 1.5 o hexed --continue

fight "$(dirname "$0")/boss.ini" descend '"boss":true.*"marks":..[0-9]' 4
shoot hexed-large 160x48 1.5 g hexed --continue

printf '%s\n' 'mark 1 1' 'mark 8 8' 'mark 8 1' 'cube 4 2' 'cube 4 3' 'cube 4 4' 'cube 5 4' \
    'cube 6 4' 'cube 2 7' 'cube 3 7' 'cube 7 6' 'cube 7 7' 'tick 3' | save units --seed 1
shoot units 80x24 1 '' units --continue --animation off

shoot editor 120x32 2 Right edit cards puzzles/09-fuse

touch "$scratch/lingering"
for name in sample-a sample-b sample-c you; do
    visit "$name" name "$name"
done
circle=$(printf 'move %s\n' left up right down)
yes "$circle" | head -n 2000 | visit sample-a cards --plain --level gauntlet --seed 1
yes "$circle" | head -n 2000 | visit sample-b cards --plain --new --seed 2
walk explore 5 | visit you hexed --plain --seed 1
walk explore 5 | linger | visit sample-a hexed --plain --seed 2 &
yes "$circle" | head -n 30 | linger | visit sample-b cards --plain --new --seed 3 &
linger </dev/null | visit sample-c units --plain --seed 1 &
photograph lobby 100x30 7 '' "$host" visit --dir "$scratch/host" --key you
