#!/bin/sh
# freeze.sh TREE FOLDER [N]: makes FOLDER/corpus.tar.xz with the release that is built in TREE.
# With N it keeps only every Nth of the games whose content an earlier corpus has used.
set -eu

tree=$(cd "$1" && pwd)
mkdir -p "$2"
folder=$(cd "$2" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
${CC:-cc} -O2 -I"$tree/include" -I"$here/.." -o "$work/record" "$here/maker/record.c" \
    "$here/witness.c" "$tree/build/release/libgame.a"
mkdir "$work/corpus" "$work/corpus/stored"
cd "$work/corpus"
content=$tree/levels/hexed/content
sh "$here/maker/levels.sh" "$content"
: >../used

# content_of GAME: the files of the first edition, and then those of each later one.
content_of() {
    for depth in 2 3; do
        find "$tree/levels/$1" -mindepth $depth -maxdepth $depth -path '*/content/*.ini' | LC_ALL=C sort
    done
}

# record NAME GAME ID SEED DAILY BOT NOISE MOVES [INHERITANCE]: the level is NAME.ini, or built in.
record() {
    level=$1.ini
    [ -f "$level" ] || level=$tree/levels/$2/$3.ini
    # shellcheck disable=SC2046 # one word a file
    ../record "$1" "$2" "$3" "$4" "$5" "$6" "$7" "$8" "${9:-}" \
        $(content_of "$2") "$level" >../ids
    sed "s/^/$2 /" ../ids >../last
}

keep() {
    sort -u -o ../used ../used ../last
}

# Keeps the last game only if it used something new.
keep_if_new() {
    if grep -qvxFf ../used ../last; then
        keep
    else
        rm -f "$1".*
        false
    fi
}

# nth_id KIND N FOLDER: the ids of a kind, going round.
nth_id() {
    sed -n "s/^\[$1 \(.*\)\]\$/\1/p" "$3"/*.ini | awk -v n="$2" '{ id[NR] = $0 } END { print id[n % NR + 1] }'
}

# store NAME GAME OPTION...: the program itself plays it, which leaves records and an inheritance.
store() {
    name=$1
    shift
    tail -n +2 "$name.trace" | cut -d ' ' -f 3- |
        "$tree/build/troika" "$@" --json --new --data-dir ../data >/dev/null
}

version=$(sed -n 's/^VERSION := //p' "$tree/Makefile")
: >../new
seed=0
for game in cards units; do
    for id in $(cd "$tree/levels/$game" && find . -name '*.ini' ! -path './content/*' | sed 's/^..//; s/.ini$//' | sort); do
        seed=$((seed + 1))
        name=$game-shipped-$(basename "$id")
        case $id in metropolis) moves=8 ;; puzzles/*) moves=40 ;; *) moves=200 ;; esac
        record "$name" "$game" "$id" "$seed" 0 planner $((seed % 3 * 10)) "$moves"
        keep
        store "$name" "$game" --level "$id" --seed "$seed"
        if grep -qx "$version [0-9a-f]* $id" "$tree/levels/$game/fingerprints.txt"; then
            echo "$name.trace" >>../new
        fi
    done
done
for day in 01 02 03 04 05 06 07 08 09 10 11 12; do
    record "units-daily-$day" units daily 0 "203001$day" none 100 40
    keep
    store "units-daily-$day" units "--daily=2030-01-$day"
done
record cards-daily cards gauntlet 0 20300101 greedy 0 500
keep
store cards-daily cards --daily=2030-01-01
record hexed-daily hexed descent 0 20300101 brawler 5 3000
keep
store hexed-daily hexed --daily=2030-01-01
record hexed-tutorial hexed tutorial 1 0 planner 10 1000
keep

for level in *.ini; do
    seed=$((seed + 1))
    name=${level%.ini}
    case $name in
    hexed-bare | hexed-keys) noise=5 moves=400 ;;
    hexed-object-*) noise=100 moves=60 ;;
    *) noise=45 moves=120 ;;
    esac
    record "$name" "${name%%-*}" "user/$name" "$seed" 0 planner "$noise" "$moves"
    keep
done

number=0
for trace in *.trace; do
    number=$((number + 1))
    case $trace in *-triggers-* | *-new-* | hexed-daily.*) continue ;; esac
    grep -qxF "$trace" ../new || [ $((number % ${3:-1})) -eq 0 ] || rm "${trace%.trace}".*
done

# Adventures, with each hero and tier in turn, for as long as they use something new.
printf '[edition 2]\n[cards]\n' >cards-later-bare.ini
record cards-later-bare cards user/cards-later-bare 1 0 planner 5 100
later=$tree/levels/cards/content/edition-2
for seed in $(seq 1 150); do
    HERO=$(nth_id hero "$seed" "$later")
    TIER=$(nth_id tier $((seed / 5)) "$later")
    [ $((seed % 3)) -eq 0 ] || TIER=normal
    export HERO TIER
    record "cards-run-$seed" cards adventure "$seed" 0 planner $((seed % 2 * 3)) 2000
    keep_if_new "cards-run-$seed" || true
done
unset HERO TIER
# A card that none of them took is dealt on a board of its own.
sed -n 's/^\[card \(.*\)\]$/\1/p' "$later"/*.ini | while read -r id; do
    grep -qx "cards $id" ../used && continue
    printf '[edition 2]\n[cards]\nextras = %s\n[card %s]\nchance = 30%%\n' "$id" "$id" >"cards-with-$id.ini"
    record "cards-with-$id" cards "user/cards-with-$id" 1 0 planner 30 60
    keep
done

# All games from here on are of Hexed's latest edition, and are kept for the content that they use.
: >../used
printf '[edition 2]\n[hexed]\n' >hexed-later-bare.ini
record hexed-later-bare hexed user/hexed-later-bare 1 0 planner 5 100
keep

# One player's runs, each on what the last left.
last=
for seed in $(seq 1 12); do
    record "hexed-run-$seed" hexed descent "$seed" 0 planner $((seed % 3 * 2)) 5000 "$last"
    if [ -f "hexed-run-$seed.earned" ] && keep_if_new "hexed-run-$seed"; then
        store "hexed-run-$seed" hexed --seed "$seed"
        last=hexed-run-$seed.earned
    fi
done

# Whatever those did not use gets a level of its own, which is played until it has been.
sed -En 's/^\[(terrain|action|enemy|item|object|hex|ability|tier|hero|relic|mark|feature|ending) (.*)\]$/\1 \2/p' \
    "$content"/*/*.ini | sort -u >../wanted
while read -r kind id; do
    name=hexed-with-$id
    seed=0
    until grep -qx "hexed $id" ../used; do
        seed=$((seed + 1))
        [ "$seed" -le 60 ] || { echo "no game uses [$kind $id]" >&2 && exit 1; }
        sh "$here/maker/showcase.sh" "$content" "$kind" "$id" "$name.ini" ../inheritance
        record "$name" hexed "user/$name" "$seed" 0 runner 90 22 ../inheritance
        if grep -qx "hexed $id" ../last; then keep; else rm "$name".*; fi
    done
done <../wanted

# The last good copy of a save, with its journal, is what a kill would have left of the same game.
mkdir killed
for path in cards/dungeon hexed/descent units/rooms; do
    game=${path%/*}
    record ../short "$game" "${path#*/}" 1 0 planner 20 20
    store ../short "$game" --level "${path#*/}" --seed 1
    cp "../data/$game.save" "killed/$game.whole"
    cp "../data/$game.save.bak" "killed/$game.save"
    cp "../data/$game.save.journal.bak" "killed/$game.save.journal"
done

cp ../data/*.records ../data/*.inheritance stored
tar -cf - --sort=name --owner=0 --group=0 --mtime=@0 . | xz -9e >"$folder/corpus.tar.xz"
