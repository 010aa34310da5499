/* A game in a save: [state] has its numbers, and [table] a row for each card, then the next. */
#ifndef GAME_CARDS_SAVE_H
#define GAME_CARDS_SAVE_H

#include "game/ini.h"

/* The table's save and load. */
void cards_save(const void *state, struct buffer *out);
void *cards_load(const void *level, const struct ini *ini, struct game_error *error);

#endif
