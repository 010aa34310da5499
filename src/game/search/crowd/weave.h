/*
 * One unit's trip between everybody else's bookings: A* over the gaps in each cell's ledger, the
 * "safe intervals" of Phillips and Likhachev (2011), so that a wait of any length is one step.
 */
#ifndef GAME_SEARCH_CROWD_WEAVE_H
#define GAME_SEARCH_CROWD_WEAVE_H

#include "game/search/crowd/bookings.h"

struct weaver;

/* The ticks between which a trip has to lie. */
struct window {
    int32_t pause;    /* how long it holds back at its start */
    int32_t deadline; /* when it must have arrived */
};

/* Borrows the bookings. */
struct weaver *weaver_create(const struct bookings *bookings);

/* Releases it. */
void weaver_destroy(struct weaver *weaver);

/*
 * Replaces `trip` with a quick one, for a resident who has a goal and is not booked.
 * False when a short search finds none. Adds the gaps that it looked at to `*work`.
 */
bool weave(struct weaver *weaver, int32_t resident, struct window window, struct trip *trip,
           int64_t *work);

#endif
