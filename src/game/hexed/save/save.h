/* Writes a run as snapshot.h describes it. */
#ifndef GAME_HEXED_SAVE_SAVE_H
#define GAME_HEXED_SAVE_SAVE_H

#include "game/rules.h"

/* The table's save. */
void hexed_save(const void *state, struct buffer *out);

#endif
