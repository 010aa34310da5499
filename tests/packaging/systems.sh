#!/bin/sh
# systems.sh TARGET FLAGS SOURCE...: the sources must compile, with no warning, for a target of zig.
# zig lends its headers to clang, which reads them several times as fast. Nothing is linked.
set -eu

target=$1
flags=$2
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

: >"$scratch/empty.c"
ZIG_GLOBAL_CACHE_DIR=$scratch ZIG_LOCAL_CACHE_DIR=$scratch \
    "${ZIG:-zig}" cc -target "$target" -E -v "$scratch/empty.c" >"$scratch/zig" 2>&1 || :
triple=$(sed -n 's/^Target: //p' "$scratch/zig")
headers=$(sed -n 's|^ \([^ ]*/libc/include/[^ ]*\)$|-isystem \1|p' "$scratch/zig")
release=$(grep -o ' -D __[A-Za-z_]*=[0-9]*' "$scratch/zig" || :)
if [ -z "$headers" ]; then
    cat "$scratch/zig" >&2
    echo "systems: zig has no headers for $target; 0.15 has them all" >&2
    exit 1
fi

# Only these are borrowed from this machine, so that a header which the target lacks is missed.
for name in curses ncurses_dll term unctrl sqlite3; do
    cp "/usr/include/$name.h" "$scratch"
done

# Behind -Xclang the files share one process, which halves the time.
# shellcheck disable=SC2046,SC2086 # one word a flag
clang -target "$triple" -nostdlibinc $headers $release -isystem "$scratch" $flags -Werror \
    -fsyntax-only "$scratch/empty.c" -Wno-empty-translation-unit $(printf ' -Xclang %s' "$@")
echo "  ok     $# files compile for $target"
