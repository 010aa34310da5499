#!/bin/sh
# coverage.sh PERCENT OBJECT...: lists the files with lines that never ran, and fails under PERCENT.
set -eu

floor=$1
shift
gcov --stdout "$@" | awk -F: -v floor="$floor" '
    $3 == "Source" { file = $4; next }
    file !~ /\.c$/ || $1 ~ /-$/ || $2 !~ /^ *[0-9]+$/ { next }
    { lines++ }
    $1 ~ /#####/ { missed++; where[file] = where[file] " " ($2 + 0) }
    END {
        for (file in where)
            print file ":" where[file] | "sort"
        close("sort")
        percent = lines == 0 ? 0 : 100 * (lines - missed) / lines
        printf "libgame: %d of %d lines ran, %.1f%%\n", lines - missed, lines, percent
        exit percent < floor
    }'
