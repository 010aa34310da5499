/* The field in half blocks: the smallest zoom, and the minimap. */
#ifndef UI_UNITS_OVERVIEW_H
#define UI_UNITS_OVERVIEW_H

#include "ui/units/view.h"

/* Draws what the camera shows. */
void units_draw_half_blocks(const struct units_view *view, struct canvas *canvas);

/* Draws a puzzle with the cubes and the route of one walk, as a picture that takes no clicks. */
void units_draw_small_course(const struct camera *camera, const struct units_puzzle *puzzle,
                             const struct units_solution *walk, struct canvas *canvas);

/* Draws the whole field, with a frame round what the camera shows. */
void units_draw_minimap(struct units_view *view, struct canvas *canvas, struct rect room);

#endif
