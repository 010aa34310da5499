/* The field in half blocks: the smallest zoom, and the minimap. */
#ifndef UI_UNITS_OVERVIEW_H
#define UI_UNITS_OVERVIEW_H

#include "ui/units/view.h"

/* Draws what the camera shows. */
void units_draw_half_blocks(const struct units_view *view, struct canvas *canvas);

/* Draws the whole field, with a frame round what the camera shows. */
void units_draw_minimap(struct units_view *view, struct canvas *canvas, struct rect room);

#endif
