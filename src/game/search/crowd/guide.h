/* What each unit of a district would like to do next, on the way to a goal of its own. */
#ifndef GAME_SEARCH_CROWD_GUIDE_H
#define GAME_SEARCH_CROWD_GUIDE_H

#include "game/random.h"
#include "game/search/crowd/district.h"
#include "game/search/crowd/pibt.h"

struct guide {
    const struct district *district;
    const struct pibt *pibt;
    struct random random;
};

/* The `wish` of a struct pibt, with a guide as its context. */
void guide_wish(void *context, int32_t unit, int32_t pusher, struct wishes *wishes);

#endif
