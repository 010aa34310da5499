/* Writing levels. */
#ifndef GAME_UNITS_LEVEL_WRITE_H
#define GAME_UNITS_LEVEL_WRITE_H

#include "game/units.h"

enum { WRITTEN_NAME_SIZE = 160 }; /* a longer name is cut */

/* Starts [units], with a name unless that is NULL or empty. */
void units_write_head(const char *name, struct buffer *out);

/* Writes [board], and [crowd] for the starts that it cannot show, or for all when `in_order`. */
void units_write_board(const struct grid *field, const struct point *starts, size_t count,
                       bool in_order, struct buffer *out);

#endif
