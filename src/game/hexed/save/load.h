/* Reads a save, trusting none of it: every place, count and cell is checked before it is used. */
#ifndef GAME_HEXED_SAVE_LOAD_H
#define GAME_HEXED_SAVE_LOAD_H

#include "game/rules.h"

/* The table's load. */
void *hexed_load(const void *level, const struct ini *ini, struct game_error *error);

#endif
