/* The [puzzle] and [course] sections, of a level or of a save. */
#ifndef GAME_UNITS_LEVEL_PUZZLE_TEXT_H
#define GAME_UNITS_LEVEL_PUZZLE_TEXT_H

#include "game/units/level/level.h"

/* Reads them over the defaults. The caller frees the course's field, also after an error. */
bool puzzle_text_read(struct puzzle_text *text, const struct ini *ini, struct units_prices prices,
                      struct game_error *error);

/* Writes them for a course that has a solution. */
void puzzle_text_write(const struct course *course, struct buffer *out);

/* Writes just the keys `par`, `proved` and `solution`. */
void puzzle_text_write_answer(int32_t par, bool proved, const struct placing *solution,
                              struct buffer *out);

/* Writes cubes as `solution` lists them. */
void puzzle_text_spell_cubes(const struct placing *placing, struct buffer *out);

#endif
