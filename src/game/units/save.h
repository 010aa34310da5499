/*
 * A state as text: [state], the [cells], and tables of the [walkers] and the [history]. A generated
 * puzzle adds its [puzzle] and [course] as a level would draw them, so loading need not make it.
 */
#ifndef GAME_UNITS_SAVE_H
#define GAME_UNITS_SAVE_H

#include "game/ini.h"

/* The table's save and load. */
void units_save(const void *state, struct buffer *out);
void *units_load(const void *level, const struct ini *ini, struct game_error *error);

#endif
