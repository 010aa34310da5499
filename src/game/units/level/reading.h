/* Small pieces that the readers of levels, maps and saves share. */
#ifndef GAME_UNITS_LEVEL_READING_H
#define GAME_UNITS_LEVEL_READING_H

#include "game/ini.h"

/* Takes a number off a line. */
bool units_read_number(struct ini_span *rest, const char *what, int32_t low, int32_t high,
                       int32_t *number, struct game_error *error);

/* Takes `X Y`, a cell of `grid`, off a line. */
bool units_read_cell(struct ini_span *rest, const struct grid *grid, struct point *cell,
                     struct game_error *error);

/* Fails unless nothing is left of a line. */
bool units_read_end(struct ini_span rest, struct game_error *error);

/* Fails at the first of `keys`, which end with NULL, that a section sets beside [`other`]. */
bool units_forbid_keys(const struct ini_section *section, const char *const *keys,
                       const char *other, struct game_error *error);

/* Fails for a save that reads well, but holds a state that play could never reach. */
bool units_fail_impossible(struct game_position at, struct game_error *error);

#endif
