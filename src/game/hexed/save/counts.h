/* The counters of triggers in a save: a row for each that is not 0. */
#ifndef GAME_HEXED_SAVE_COUNTS_H
#define GAME_HEXED_SAVE_COUNTS_H

#include "game/hexed/state.h"

/* Writes [counts], if there is anything to put in it. */
void hexed_counts_save(const struct hexed_state *state, struct buffer *out);

/* Reads it into a state that has its floor and its enemies. */
bool hexed_counts_load(struct hexed_state *state, const struct ini *ini, struct game_error *error);

#endif
