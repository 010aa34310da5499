/* Letting time pass: the walkers follow the plan. */
#ifndef GAME_UNITS_PLAY_TICK_H
#define GAME_UNITS_PLAY_TICK_H

#include "game/units/play/state.h"

/* Plays 1 or more ticks. */
void units_tick(struct units *units, int32_t count, struct game_events *events);

#endif
