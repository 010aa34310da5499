#!/bin/sh
# maps.sh PROGRAM DIR
# Holds `troika path` against every NAME.len4 in DIR, and gathering against published figures.
set -eu

program=$1
maps=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for answers in "$maps"/*.len4; do
    stem=${answers%.len4}
    "$program" path "$stem.map" "$stem.scen" --data-dir "$scratch" >"$scratch/lengths"
    cmp "$scratch/lengths" "$answers"
    echo "${stem##*/}: all $(wc -l <"$answers") lengths agree"
done

for map in "$maps"/*.map; do
    "$program" check "$map" --data-dir "$scratch" >/dev/null
done

# gathers MAP TICKS STEPS: gathers the first 1,000 units, and counts the moves tick by tick.
gathers() {
    found=$(awk -v ticks="$2" 'BEGIN { print "gather"; while (ticks-- >= 0) print "tick" }' |
        "$program" units --json --new --level "$maps/$1.map" --scen "$maps/$1.scen" --count 1000 |
        awk '{ moves = gsub(/"type":"moved"/, ""); steps += moves; ticks += moves > 0 }
            END { print gsub(/"assigned":true/, ""), ticks, steps }')
    if [ "$found" != "1000 $2 $3" ]; then
        echo "$1: units, ticks and steps are $found, but should be 1000 $2 $3" >&2
        exit 1
    fi
    echo "$1: 1000 units gather in $2 ticks and $3 steps"
}

gathers den520d 45 12639
gathers den312d 15 4370
