#!/bin/sh
# compilers.sh PROGRAM OTHER...: every build must play the same games from the same seeds.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Commands for all three games: each refuses those of the others, which changes nothing.
awk 'BEGIN {
    srand(1)
    split("up down left right", way)
    for (i = 0; i < 150; i++) {
        print "move " way[int(rand() * 4) + 1]
        if (i % 5 == 0) print "cube " int(rand() * 5) " " int(rand() * 5) "\ntick 3\nchoose 1"
        if (i % 7 == 0) print "mark " int(rand() * 5) " " int(rand() * 5) "\nexplore\nrestart"
        if (i % 30 == 0) print "gather"
    }
}' >"$scratch/commands"

play() {
    for seed in 1 2 4294967295; do
        for game in cards hexed units; do
            "$1" "$game" --json --new --seed "$seed" <"$scratch/commands"
        done
        "$1" cards --json --new --seed "$seed" --level dungeon <"$scratch/commands"
    done
    for floor in 1 3 5 9; do
        "$1" map --seed 7 --floor "$floor" --count 10 --json
    done
    "$1" levels --lang ru
    "$1" sim cards --bot greedy --games 50 --seed 1 --json
    "$1" sim cards --bot planner --level dungeon --games 3 --seed 1 --json
    "$1" sim hexed --bot brawler --games 10 --seed 1 --json
    "$1" sim hexed --bot planner --games 1 --seed 1 --json
}

export HOME=/nonexistent LC_ALL=C
first=$1
shift
play "$first" >"$scratch/expected"
for game in cards hexed units; do
    if [ "$(grep -c "^{\"ok\":true.*\"game\":\"$game\"" "$scratch/expected")" -lt 100 ]; then
        echo "compilers: hardly any move of $game was accepted" >&2
        exit 1
    fi
done
for other; do
    play "$other" >"$scratch/actual"
    cmp "$scratch/expected" "$scratch/actual" || {
        echo "compilers: $other plays differently from $first" >&2
        exit 1
    }
    echo "  ok     $other: the same $(wc -l <"$scratch/actual") lines as $first"
done
