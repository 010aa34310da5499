/* The cells that a field's other sections name by their places. */
#ifndef GAME_UNITS_DRAWING_PINS_H
#define GAME_UNITS_DRAWING_PINS_H

#include "game/core/drawing.h"

/* The `list_pins` of a field: a crowd and its marks, a lab's ends and a lesson's solution. */
void units_list_pins(const struct ini *ini, struct pins *pins);

/* Its `pin`: a row of the crowd. A mark of its own turns own goals on, unless the file says no. */
bool units_pin(struct document *document, struct point unit, struct point mark,
               struct game_error *error);

/* Its `unpin`. A unit goes with its mark, and a mark goes alone. */
bool units_unpin(struct document *document, const struct grid *cover, struct game_error *error);

#endif
