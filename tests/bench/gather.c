/*
 * gather STEM COUNT: gathers the first rows of a scenario, from the command to the last route.
 * Prints the milliseconds, the last arrival and the total steps, for gather.py to compare.
 */
#include "bench/field.h"

#include <stdio.h>
#include <stdlib.h>

enum { PASSES = 5 };

int main(int count, char **arguments)
{
    if (count != 3) {
        return EXIT_FAILURE;
    }
    double best = 0;
    struct units_summary summary = {0};
    for (int pass = 0; pass < PASSES; pass++) {
        struct session *session =
            field_start_on_map(arguments[1], true, (int32_t)strtol(arguments[2], NULL, 10));
        const double start = field_milliseconds();
        field_play(session, "gather");
        field_settle(session);
        const double spent = field_milliseconds() - start;
        best = pass == 0 || spent < best ? spent : best;
        summary = units_summarize(session_state(session));
        session_destroy(session);
    }
    printf("%f %d %lld\n", best, summary.last_arrival, (long long)summary.total_steps);
    return EXIT_SUCCESS;
}
