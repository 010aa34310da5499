/* A run as a whole: how it begins, goes down by its routes, and ends. */
#ifndef GAME_HEXED_PLAY_RUN_H
#define GAME_HEXED_PLAY_RUN_H

#include "game/hexed/world/turn.h"
#include "game/profile.h"

/* The table's create. */
void *hexed_run_create(const void *level, uint32_t seed, const struct profile *inheritance);

/* Leaves the floor by its exit, for the next one, a choice of ways or the win. */
void hexed_run_descend(struct turn *turn);

/* Puts the two ways down to the state's floor on offer. False when there is only one. */
bool hexed_run_list_routes(struct hexed_state *state);

/* Takes one of them, counted from 0. */
void hexed_run_take_route(struct turn *turn, int32_t fork);

/* Puts the endings that are open on offer. Returns how many. */
int32_t hexed_run_list_endings(struct hexed_state *state);

/* Takes an ending, or HEXED_NONE: the run is won, or goes on to that ending's floor. */
void hexed_run_end(struct turn *turn, int16_t ending);

/* The floor whose exit wins the run, as things stand. */
int32_t hexed_run_last_floor(const struct hexed_state *state);

#endif
