/* What the ground of a puzzle's course means. */
#ifndef UI_UNITS_LEGEND_H
#define UI_UNITS_LEGEND_H

#include "game/units.h"
#include "ui/draw/canvas.h"

/* Whether the course has anything to explain. */
bool units_has_legend(const struct units *units);

/* Draws as many entries as fit, row by row, and prices first. */
void units_draw_legend(const struct units *units, struct canvas *canvas, struct rect area);

#endif
