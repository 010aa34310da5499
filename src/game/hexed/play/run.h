/* A run as a whole: its floors and its written forms. */
#ifndef GAME_HEXED_PLAY_RUN_H
#define GAME_HEXED_PLAY_RUN_H

#include "game/hexed/world/turn.h"

/* run.c */

/* Leaves the floor by its exit, for the next one or the win. */
void hexed_run_descend(struct turn *turn);

/* Sets the candle, the shield and the enemies' health by the hero's traits, on arrival. */
void hexed_run_begin_floor(struct turn *turn);

/* Fires what is written for a new floor: once, when any hex for it has been chosen. */
void hexed_run_open_floor(struct turn *turn);

/* The table's create. */
void *hexed_run_create(const void *level, uint32_t seed, const struct profile *inheritance);

#endif
