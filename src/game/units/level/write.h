/* Writing levels. */
#ifndef GAME_UNITS_LEVEL_WRITE_H
#define GAME_UNITS_LEVEL_WRITE_H

#include "game/units.h"
#include "game/units/solid/footing.h"

enum { WRITTEN_NAME_SIZE = 160 }; /* a longer name is cut */

/* Starts [units], with a name unless that is NULL or empty. */
void units_write_head(const char *name, struct buffer *out);

/* A unit as a level has it. */
struct written_unit {
    struct point start;
    struct place own_mark;
};

/* Writes [board], and [crowd] for the units that it cannot show. */
void units_write_board(const struct grid *field, const struct written_unit *units, size_t count,
                       struct buffer *out);

#endif
