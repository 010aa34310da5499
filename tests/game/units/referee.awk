# awk -v goals=own|any -f referee.awk MAP SCEN PLAN
# Fails unless what `troika crowd` printed obeys the rules of solid units and has the right figures.

function foul(what) {
    print "tick " tick ", unit " unit ": " what
    failed = 1
    exit 1
}

{ sub(/\r$/, "") }
FNR == 1 { file++ }

file == 1 && in_map { row[height++] = $0 }
file == 1 && $1 == "map" { in_map = 1 }

file == 2 && NF > 2 {
    start[++rows] = $5 "," $6
    goal[rows] = $7 "," $8
}

file == 3 && /=/ {
    split($0, pair, "=")
    said[pair[1]] = pair[2]
}

file == 3 && /:/ {
    tick = ticks++
    count = (split($0, number, /[^0-9]+/) - 2) / 2
    split("", taken)
    split("", crossed)
    for (unit = 1; unit <= count; unit++) {
        x = number[2 * unit]
        y = number[2 * unit + 1]
        cell = x "," y
        if (substr(row[y], x + 1, 1) !~ /[.GS]/) foul("a wall")
        if (taken[cell]++) foul("a shared cell")
        if (tick == 0 && cell != start[unit]) foul("not its start")
        if (tick > 0 && cell != at[unit]) {
            if ((x - at_x[unit]) ^ 2 + (y - at_y[unit]) ^ 2 > 1) foul("a jump")
            if ((cell, at[unit]) in crossed) foul("a swap")
            crossed[at[unit], cell] = 1
            arrival[unit] = tick
        }
        at[unit] = cell
        at_x[unit] = x
        at_y[unit] = y
    }
}

END {
    if (failed) exit 1
    for (unit = 1; unit <= count; unit++) {
        if (goals == "own" ? at[unit] != goal[unit] : !(goal[unit] in taken)) foul("an empty goal")
        sum += arrival[unit]
    }
    if (said["solved"] != 1 || said["makespan"] != tick || said["soc"] != sum) foul("wrong figures")
    print "last arrival " tick ", sum " sum
}
