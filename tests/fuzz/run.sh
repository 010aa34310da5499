#!/bin/sh
# run.sh FOLDER TARGET SECONDS SEED: runs FOLDER/fuzzer on one target for so much processor time. What
# it learns stays in FOLDER/corpus, and an input that breaks something goes to FOLDER/found.
set -eu

folder=$1
target=$2
seconds=$3
seed=$4
log=$folder/$target.log
mkdir -p "$folder/corpus/$target" "$folder/found"

set -- "$folder/corpus/$target" "$folder/seeds/$target"
if [ -d "tests/fuzz/found/$target" ]; then
    set -- "$@" "tests/fuzz/found/$target"
fi

case $target in
terminal | tar | code) ;;
*)
    export FUZZ_LINES="$folder/$target.lines"
    find "$folder/seeds/$target"* -type f -exec env LC_ALL=C sort -u {} + >"$FUZZ_LINES"
    ;;
esac

# Two targets write files, and wait less for memory than for a disk.
TMPDIR=$(mktemp -d /dev/shm/troika-XXXXXX 2>/dev/null || mktemp -d)
trap 'rm -rf "$TMPDIR"' EXIT
export TMPDIR FUZZ_TARGET="$target" FUZZ_SECONDS="$seconds"
# Run the input again without this to see where its memory was allocated.
export ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=16

# The entropic schedule would take longer than the targets.
if ! "$folder/fuzzer" -seed="$seed" -timeout=300 -entropic=0 -len_control=100 \
    -print_final_stats=1 -artifact_prefix="$folder/found/$target-" "$@" >"$log" 2>&1 </dev/null; then
    times >>"$log"
    grep -v '^#[0-9]' "$log" | tail -n 60
    echo "fuzz $target: FAILED; all of it is in $log"
    exit 1
fi
times >>"$log"
awk -v target="$target" '
    / cov: / { edges = $4 }
    /number_of_executed_units/ { runs = $2 }
    END {
        split($0, t, /[ms] */)
        used = 60 * (t[1] + t[3]) + t[2] + t[4]
        printf "fuzz %s: %d runs in %.0f s, %d a second; %d edges\n",
            target, runs, used, runs / used, edges
    }' "$log"
