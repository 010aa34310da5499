/* Giving out the marks to the walkers, a slice at a time. */
#ifndef GAME_UNITS_PLAY_GATHER_H
#define GAME_UNITS_PLAY_GATHER_H

#include "game/units/play/state.h"

/* Starts the work. The field and the walkers must not change until it is done or destroyed. */
struct gathering *gathering_create(const struct units *units);

/* Takes NULL. */
void gathering_destroy(struct gathering *gathering);

/* Goes on for about `budget` units of work and returns the progress, up to GAME_SETTLED. */
int32_t gathering_advance(struct gathering *gathering, size_t budget);

/* Once settled: writes the draft of every walker that got a mark. */
void gathering_hand_out(const struct gathering *gathering, struct walker *walkers);

#endif
