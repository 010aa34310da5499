#!/bin/sh
# layers.sh PRIVATE.a LIBSHELL.a PUBLIC.a [LIBHOST.a]: holds the tree to the architecture in src/README.md.
set -eu

library=$1
shell=$2
public=$3
games=$(cd levels && echo *)
status=0

# Fails the check when a rule has offenders.
forbid() {
    if [ -n "$2" ]; then
        printf 'layers: %s:\n%s\n' "$1" "$2" >&2
        status=1
    fi
}

# The project's includes in a folder that match none of the allowed layers.
includes_beyond() {
    grep -rn --include='*.[ch]' '^#include "' "$1" | grep -Ev "#include \"($2)/" || true
}

forbid 'libgame includes a layer above it' "$(includes_beyond include game; includes_beyond src/game game)"
forbid 'text includes a layer above it' "$(includes_beyond src/text 'text|game')"
forbid 'store includes a layer above it' "$(includes_beyond src/store 'store|text|game')"
forbid 'ui includes a layer above it' "$(includes_beyond src/ui 'ui|store|text|game')"
forbid 'cli includes term' "$(includes_beyond src/cli 'cli|ui|store|text|game')"
forbid 'term includes cli' "$(includes_beyond src/term 'term|ui|store|text|game')"
forbid "the host's data includes a layer above it" \
    "$(includes_beyond src/host/data 'host/data|store|text|game' | grep -v '"host/config\.h"' || true)"
forbid 'SQLite is used outside src/host/data' \
    "$(grep -rn '^#include <sqlite3\.h>' include src | grep -v '^src/host/data/' || true)"
forbid 'a private header of libgame is used outside it' \
    "$(grep -rnE --include='*.[ch]' '^#include "game/[^"]*/' include src | grep -v '^src/game/' |
        awk '!/"game\/(core\/|format\/|search\/methods\/explorer\.h|units\/(lab\/lab|puzzle\/reveal)\.h|hexed\/play\/foresight\.h)/ || /_private/')"
forbid 'curses is used outside src/term' \
    "$(grep -rnE '^#include <(ncursesw/)?(n?curses|term)\.h>' include src | grep -v '^src/term/' || true)"

# program.c lists the games; `map`, `path` and `crowd` are each one game's own subcommand.
for game in $games; do
    forbid "$game is named outside its own folders" \
        "$(grep -rniE --include='*.[ch]' "\"$game\"|[/\"]${game}[_a-z]*[./]h?[a-z_]*[./\"]|\\b${game}_[a-z]" include src |
            grep -vE "^(src/[a-z]+/$game/|include/game/$game|src/program\\.c|src/cli/commands/(map|path|crowd)[a-z_]*\\.[ch])" || true)"
done

allowed='^_*(malloc|calloc|realloc|free|abort|qsort|bsearch|abs|v?snprintf|strtoul|bcmp|mem[a-z]+|'
allowed=$allowed'str(n?len|n?cmp|n?cpy|r?chr|str|c?spn|pbrk)|stack_chk_fail|popcount[sd]i2|'
allowed=$allowed'iconv(_open|_close)?|GLOBAL_OFFSET_TABLE_)(_chk)?$'
symbols=$(nm "$library")
forbid 'libgame calls what is not on its allow-list' "$(echo "$symbols" | awk '
    NF == 3 { defined[$3] }
    NF == 2 && $1 == "U" { used[$2] }
    END { for (name in used) if (!(name in defined)) print name }' | grep -Ev "$allowed" || true)"

# nm calls a constant table of pointers writable; its section, .data.rel.ro, tells the truth.
sections=$(objdump -h "$library")
forbid 'libgame has writable data' "$(echo "$sections" | awk '
    /file format/ { object = $1 }
    $2 ~ /^\.t?(data|bss)/ && $2 !~ /^\.data\.rel\.ro/ && $3 !~ /^0+$/ { print object, $2 }')"

# From two archives the linker would take either, and say nothing.
forbid 'a name is defined twice' "$(nm "$library" "$shell" ${4:+"$4"} | awk '$2 ~ /^[TDRB]$/ { print $3 }' | sort | uniq -d)"

# A user's program may have any name but those that the public headers declare.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
{
    for header in include/game/*.h; do
        echo "#include \"$header\""
    done
    nm -g --defined-only "$public" | awk 'NF == 3 { print "const void *use_" $3 " = &" $3 ";" }'
} >"$scratch/names.c"
forbid 'libgame exports a name that no public header declares' \
    "$(${CC:-cc} -I. -Iinclude -fsyntax-only "$scratch/names.c" 2>&1 || true)"
forbid 'libgame does not link into a shared object' "$(${CC:-cc} -shared -o "$scratch/libgame.so" \
    -Wl,--whole-archive "$public" -Wl,--no-whole-archive -Wl,-z,defs,-z,text 2>&1 || true)"

for header in include/game/*.h; do
    forbid "$header does not compile alone" \
        "$(${CC:-cc} -std=c11 -Wall -Wextra -Werror -Iinclude -fsyntax-only -x c "$header" 2>&1 || true)"
done

[ "$status" -ne 0 ] || echo 'layers: ok'
exit "$status"
