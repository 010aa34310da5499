/* A row's lost games, by what they were lost to. */
#ifndef CLI_SIM_LOSSES_H
#define CLI_SIM_LOSSES_H

#include "cli/sim/sim.h"

struct loss {
    const char *cause; /* "" when it has no name */
    int64_t count;
};

struct losses {
    struct loss *items; /* in the order of their first games */
    size_t count;
    size_t capacity;
};

/* The name under which a game is counted, or NULL when it was not lost. */
const char *losses_cause(const struct sim_game *game);

/* The caller frees the items. */
struct losses losses_count(const struct sim *sim, const struct sim_row *row);

#endif
