/*
 * A plan for when any unit may take any goal, after TSWAP (Okumura and Défago, 2022). Units follow
 * shortest ways. One that meets a resting unit trades goals with it, and a ring of units that wait
 * for each other passes its goals round. The rest of a way goes with its goal, so nothing is
 * searched for again, and every round leaves less to walk: it always ends.
 */
#ifndef GAME_SEARCH_CROWD_TSWAP_H
#define GAME_SEARCH_CROWD_TSWAP_H

#include "game/path.h"
#include "game/search/crowd/task.h"

struct tswap;

/* `ways` has a shortest one for each unit with a goal. It and the task are borrowed. */
struct tswap *tswap_create(struct crowd_task *task, const struct path *ways);

/* Takes NULL. */
void tswap_destroy(struct tswap *tswap);

/* True once every unit has its trip, and the goal that this ends on, if any. */
bool tswap_advance(struct tswap *tswap, int64_t *fuel);

#endif
