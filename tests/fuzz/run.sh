#!/bin/sh
# run.sh FOLDER TARGET SECONDS SEED: runs FOLDER/fuzzer on one target. What it learns stays in
# FOLDER/corpus, and an input that breaks something goes to FOLDER/found.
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

if FUZZ_TARGET=$target "$folder/fuzzer" -max_total_time="$seconds" -seed="$seed" -timeout=300 \
    -print_final_stats=1 -artifact_prefix="$folder/found/$target-" "$@" >"$log" 2>&1; then
    echo "fuzz $target: $(grep '^Done' "$log"), nothing found"
else
    grep -v '^#[0-9]' "$log" | tail -n 60
    echo "fuzz $target: FAILED; all of it is in $log"
    exit 1
fi
