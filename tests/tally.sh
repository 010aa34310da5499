#!/bin/sh
# Sums up the logs of cmocka suites, shows those that failed, and fails if any did.
passed=0
failed=0
for log; do
    good=$(grep -c '^\[       OK \]' "$log")
    passed=$((passed + good))
    if [ "$(tail -n 1 "$log")" = 'exit status 0' ] && [ "$good" -gt 0 ]; then
        printf '  ok     %s (%d)\n' "${log%.log}" "$good"
    else
        # A suite that crashed between tests counts as one failure.
        bad=$(($(grep -c '^\[ RUN      \]' "$log") - good))
        failed=$((failed + (bad > 0 ? bad : 1)))
        printf '  FAILED %s\n' "${log%.log}"
        # A test is named only if something other than its passing comes next, such as a hang.
        awk '/^\[ RUN      \]/ { test = $0 "\n"; next }
            !/^\[       OK \]/ { print test $0 }
            { test = "" }' "$log"
    fi
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
