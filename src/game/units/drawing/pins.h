/* The cells that a field's other sections name by their places. */
#ifndef GAME_UNITS_DRAWING_PINS_H
#define GAME_UNITS_DRAWING_PINS_H

#include "game/core/drawing.h"

/* The `list_pins` of a field: a crowd and its marks, a lab's ends and a lesson's solution. */
void units_list_pins(const struct ini *ini, struct pins *pins);

#endif
