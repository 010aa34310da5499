#!/bin/sh
# freeze.sh TREE FOLDER [N]: makes FOLDER/corpus.tar.xz with the release that is built in TREE.
# With N it keeps only every Nth game, for a release whose content an earlier corpus has used.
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
sh "$here/maker/levels.sh" "$tree/levels/hexed/content"
: >../used

# record NAME GAME ID SEED DAILY BOT NOISE MOVES [INHERITANCE]: the level is NAME.ini, or built in.
record() {
    level=$1.ini
    [ -f "$level" ] || level=$tree/levels/$2/$3.ini
    # shellcheck disable=SC2046 # one word a file
    ../record "$1" "$2" "$3" "$4" "$5" "$6" "$7" "$8" "${9:-}" \
        $(find "$tree/levels/$2" -path '*/content/*' | LC_ALL=C sort) "$level" >../ids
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
        rm -f "$1".*.save "$1.trace" "$1.replay" "$1.earned"
        false
    fi
}

# store NAME GAME OPTION...: the program itself plays it, which leaves records and an inheritance.
store() {
    name=$1
    shift
    tail -n +2 "$name.trace" | cut -d ' ' -f 3- |
        "$tree/build/troika" "$@" --json --new --data-dir ../data >/dev/null
}

seed=0
for game in cards units; do
    for id in $(cd "$tree/levels/$game" && find . -name '*.ini' ! -path './content/*' | sed 's/^..//; s/.ini$//' | sort); do
        seed=$((seed + 1))
        name=$game-shipped-$(basename "$id")
        case $id in metropolis) moves=8 ;; puzzles/*) moves=40 ;; *) moves=200 ;; esac
        record "$name" "$game" "$id" "$seed" 0 planner $((seed % 3 * 10)) "$moves"
        keep
        store "$name" "$game" --level "$id" --seed "$seed"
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

# One player's runs, each on what the last left.
last=
for seed in $(seq 1 40); do
    record "hexed-run-$seed" hexed descent "$seed" 0 planner $((seed % 3 * 2)) 5000 "$last"
    if [ -f "hexed-run-$seed.earned" ] && keep_if_new "hexed-run-$seed"; then
        store "hexed-run-$seed" hexed --seed "$seed"
        last=hexed-run-$seed.earned
    fi
done

# A careless player takes the hexes that a planner never would.
for seed in $(seq 50 199); do
    record "hexed-careless-$seed" hexed descent "$seed" 0 runner 50 400
    keep_if_new "hexed-careless-$seed" || true
done

# Each ability and tier, taken along by a player who has earned it.
seed=200
sed -En 's/^\[(ability|tier) (.*)\]$/\2/p' "$tree"/levels/hexed/content/*.ini | while read -r id; do
    seed=$((seed + 1))
    printf '[profile]\nknown.%s = 1\ncarried.%s = 1\n' "$id" "$id" >../inheritance
    record "hexed-with-$id" hexed descent "$seed" 0 planner 15 250 ../inheritance
    keep
done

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

number=0
for trace in *.trace; do
    number=$((number + 1))
    case $trace in *-triggers-* | *-run-1.*) continue ;; esac
    [ $((number % ${3:-1})) -eq 0 ] || rm "${trace%.trace}".*
done

cp ../data/*.records ../data/*.inheritance stored
tar -cf - --sort=name --owner=0 --group=0 --mtime=@0 . | xz -9e >"$folder/corpus.tar.xz"
