#!/bin/sh
# maps.sh PROGRAM DIR
# Holds `troika path` against every NAME.len4 and NAME.scen in DIR, and gathering against published figures.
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

# octile STEM METHOD STRIDE: every STRIDEth row must have its published length, to 0.01.
# Where there is no path, some files say 0.
octile() {
    awk -v stride="$3" 'NR == 1 || (NF > 1 && NR % stride == 0)' "$1.scen" >"$scratch/rows"
    awk -v stride="$3" '(NR + 1) % stride == 0' "$1.len4" >"$scratch/straight"
    "$program" path "$1.map" "$scratch/rows" --octile --method "$2" --data-dir "$scratch" \
        >"$scratch/lengths"
    sed 1d "$scratch/rows" | tr -d '\r' | paste "$scratch/straight" "$scratch/lengths" - |
        awk -v name="${1##*/} by $2" '
            $1 < 0 ? $2 != -1 : ($2 - $NF) ^ 2 > 0.0001 { print name ": " $0; wrong++ }
            END { if (wrong || NR == 0) exit 1; print name ": " NR " octile lengths agree" }'
}

# In a large maze these three visit most cells for each row. EVERY_ROW=1 spares them none.
for answers in "$maps"/*.len4; do
    stem=${answers%.len4}
    stride=1
    case ${EVERY_ROW:-}${stem##*/} in maze512*) stride=10 ;; esac
    octile "$stem" jps 1
    for method in astar dijkstra bidirectional; do
        octile "$stem" "$method" "$stride"
    done
    "$program" path "$stem.map" "$stem.scen" --method jps --data-dir "$scratch" | cmp - "$answers"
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

# crowds MAP ROWS GOALS: a plan for solid units must be found, and pass referee.awk.
crowds() {
    "$program" crowd "$maps/$1.map" "$maps/$1.scen" --count "$2" --goals "$3" \
        --data-dir "$scratch" >"$scratch/plan"
    printf '%s, %s solid units, %s goals: ' "$1" "$2" "$3"
    awk -v goals="$3" -f "${0%/*}/referee.awk" "$maps/$1.map" "$maps/$1.scen" "$scratch/plan"
}

for goals in any own; do
    crowds den520d 1000 $goals
    crowds den312d 1000 $goals
    crowds empty-8-8 32 $goals
    crowds maze-32-32-2 333 $goals
    crowds random-32-32-20 409 $goals
done
