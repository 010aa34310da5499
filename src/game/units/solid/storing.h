/* The sections that solid units and own goals add to a save. A game without either has none. */
#ifndef GAME_UNITS_SOLID_STORING_H
#define GAME_UNITS_SOLID_STORING_H

#include "game/units/play/state.h"

/* Appends them. */
void solid_save(const struct units *units, struct buffer *out);

/* Reads them into a state that has all the rest. */
bool solid_load(struct units *units, const struct ini *ini, struct game_error *error);

#endif
