/*
 * solid MAZE STEM: the rules' share of the frames of a vast solid crowd; then plans beside their
 * targets, whose times are multiples of what passing units take to gather in the same run.
 */
#include "bench/field.h"
#include "game/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { PASSES = 5, ROWS = 1000, WANDERERS = 10000, TICKS = 600, TICKS_TO_A_CUBE = 100 };

struct trial {
    const char *name;
    const char *commands[3];
    int32_t last;
    int64_t sum;
    double gatherings; /* the time allowed */
};

static const struct trial trials[] = {
    {"passing (G)", {NULL}},
    {"solid, any mark", {"solid"}, 47, 14000, 3},
    {"solid, own goals", {"solid", "goals"}, 410, 200000, 8},
};

struct result {
    double milliseconds;
    double slice;
    struct units_summary summary;
};

static void run(const char *stem, const struct trial *trial, struct result *best)
{
    struct session *session = field_start_on_map(stem, true, ROWS);
    const double start = field_milliseconds();
    for (const char *const *command = trial->commands; *command != NULL; command++) {
        field_play(session, *command);
    }
    field_play(session, "gather");
    const double slice = field_settle(session);
    const double spent = field_milliseconds() - start;
    if (best->milliseconds == 0 || spent < best->milliseconds) {
        *best = (struct result){spent, slice, units_summarize(session_state(session))};
    }
    session_destroy(session);
}

static bool report(const struct trial *trial, const struct result *result, double gathering)
{
    const struct units_summary *plan = &result->summary;
    const bool is_met = plan->assigned == ROWS && plan->impossible + plan->given_up == 0 &&
                        plan->planned.last <= trial->last && plan->planned.sum <= trial->sum &&
                        result->milliseconds <= trial->gatherings * gathering;
    printf("%-17s last %3d (bound %3d, target %3d)  sum %6lld (bound %6lld, target %6lld)\n"
           "%17s %.0f ms = %.1f G (target %.0f), longest slice %.1f ms: %s\n",
           trial->name, plan->planned.last, plan->bound.last, trial->last,
           (long long)plan->planned.sum, (long long)plan->bound.sum, (long long)trial->sum, "",
           result->milliseconds, result->milliseconds / gathering, trial->gatherings, result->slice,
           is_met ? "met" : "MISSED");
    return is_met;
}

static bool plan_crowds(const char *stem)
{
    struct result results[COUNT_OF(trials)] = {{0}};
    for (size_t i = 0; i < PASSES * COUNT_OF(trials); i++) {
        run(stem, &trials[i % COUNT_OF(trials)], &results[i % COUNT_OF(trials)]);
    }
    printf("%-17s %.0f ms\n", trials[0].name, results[0].milliseconds);
    bool is_met = true;
    for (size_t i = 1; i < COUNT_OF(trials); i++) {
        is_met &= report(&trials[i], &results[i], results[0].milliseconds);
    }
    return is_met;
}

static double time_command(struct session *session, struct game_command command)
{
    const double start = field_milliseconds();
    session_apply(session, &command);
    return field_milliseconds() - start;
}

static void wander(const char *stem)
{
    struct session *session = field_start_on_map(stem, false, WANDERERS);
    field_play(session, "solid");
    double longest = field_settle(session);
    double ticks = 0;
    double cubes = 0;
    size_t moves = 0;
    for (int32_t tick = 1; tick <= TICKS; tick++) {
        const double start = field_milliseconds();
        longest = fmax(longest, time_command(session, (struct game_command){UNITS_VERB_TICK}));
        moves += session_events(session)->count;
        longest = fmax(longest, field_settle(session));
        const double ticked = field_milliseconds();
        ticks += ticked - start;
        if (tick % TICKS_TO_A_CUBE == 0) {
            const struct point cell = units_unit(session_state(session), (size_t)tick).cell;
            const struct game_command cube = {UNITS_VERB_CUBE, 2, {cell.x, cell.y}};
            longest = fmax(longest, time_command(session, cube));
            longest = fmax(longest, field_settle(session));
            cubes += field_milliseconds() - ticked;
        }
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%d solid wanderers, %d ticks: %.1f ms a tick, in which %.0f%% move; %.0f ms a cube;\n"
           "longest command or slice %.1f ms; peak %.0f MB\n\n",
           WANDERERS, TICKS, ticks / TICKS, 100.0 * (double)moves / TICKS / WANDERERS,
           cubes * TICKS_TO_A_CUBE / TICKS, longest, (double)usage.ru_maxrss * 1024 / 1e6);
    session_destroy(session);
}

int main(int count, char **arguments)
{
    if (count != 3) {
        return EXIT_FAILURE;
    }
    wander(arguments[1]);
    return plan_crowds(arguments[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
