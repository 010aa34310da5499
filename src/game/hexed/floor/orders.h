/* What a run asks of a floor, and the floors that a descent offers. */
#ifndef GAME_HEXED_FLOOR_ORDERS_H
#define GAME_HEXED_FLOOR_ORDERS_H

#include "game/hexed/content/content.h"

enum { FLOOR_FORK_LIMIT = 2 };

struct floor_orders {
    int32_t region;   /* -1 for the usual one of that floor */
    int32_t route;    /* a feature, or HEXED_NONE */
    int32_t surprise; /* likewise */
    int32_t elites;   /* more than those of its region and features */
    int32_t corpse;   /* an object to leave on it, or HEXED_NONE */
};

/* Orders for a floor of a region with nothing added. */
static inline struct floor_orders floor_orders_plain(int32_t region)
{
    return (struct floor_orders){region, HEXED_NONE, HEXED_NONE, 0, HEXED_NONE};
}

/*
 * Lists the ways down to a floor from one of `region_so_far` (-1 for none), and returns how many:
 * 1 or 2. They depend on nothing but the arguments, and have no extra elites and no corpse.
 */
int32_t floor_forks(const struct hexed_level *level, uint32_t seed, int32_t number,
                    int32_t region_so_far, struct floor_orders forks[FLOOR_FORK_LIMIT]);

#endif
