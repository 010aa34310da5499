/* The [puzzle] and [course] sections, of a level or of a save. */
#ifndef GAME_UNITS_LEVEL_PUZZLE_TEXT_H
#define GAME_UNITS_LEVEL_PUZZLE_TEXT_H

#include "game/units/level/level.h"

/* Reads them over the defaults. The caller frees the course's field, also after an error. */
bool puzzle_text_read(struct puzzle_text *text, const struct ini *ini, struct units_prices prices,
                      struct game_error *error);

/* Writes them for a course that has a solution. */
void puzzle_text_write(const struct course *course, struct buffer *out);

/* The table's prove_level: holds a drawn puzzle's par against the solver. */
bool puzzle_text_prove(const void *level, const struct ini *ini, struct game_error *error);

#endif
