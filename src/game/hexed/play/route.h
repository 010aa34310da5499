/* Where a journey goes, and by which cells. */
#ifndef GAME_HEXED_PLAY_ROUTE_H
#define GAME_HEXED_PLAY_ROUTE_H

#include "game/hexed/world/query.h"

struct route {
    struct point goal;
    struct path path; /* its last step may be into something that nobody walks through */
    size_t taken;
    bool scouting; /* the goal is only the edge of the known */
};

/* Replaces `route`, which starts as `{0}`, or says why there is none. */
const struct game_refusal *hexed_route_plan(const struct hexed_state *state,
                                            const struct game_command *journey,
                                            struct route *route);

/* Whether going to a cell would show or bring something new. */
bool hexed_route_is_worth_exploring(const struct hexed_state *state, struct point cell);

/* The AP until ground that would hurt has died down, if that is soon. Otherwise 0. */
int32_t hexed_route_delay(const struct hexed_state *state, struct point cell);

#endif
