/* Which bots and seeds did better, and by how much. */
#ifndef CLI_SIM_RANKING_H
#define CLI_SIM_RANKING_H

#include "cli/sim/estimate.h"
#include "cli/sim/sim.h"

struct standing {
    struct estimate won;
    struct estimate mean;
    /* What it is measured against: the bot's first value, or else the best bot. NULL for those. */
    const struct sim_row *baseline;
    struct estimate won_gain; /* seed by seed, so that the luck of the deal cancels */
    struct estimate mean_gain;
    size_t worst; /* places among its games; of equals, the first */
    size_t best;
};

/* Puts the best bot's rows first: by wins, then by what was reached. */
void ranking_sort(struct sim *sim);

/* How the row at this place stands. */
struct standing ranking_standing(const struct sim *sim, size_t place);

#endif
