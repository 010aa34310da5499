/* The field at every zoom where a cell has characters of its own. */
#ifndef UI_UNITS_FIELD_H
#define UI_UNITS_FIELD_H

#include "ui/units/view.h"

/* Draws what the camera shows. */
void units_draw_cells(const struct units_view *view, struct canvas *canvas);

/* Draws a puzzle with the cubes and the route of one walk. */
void units_draw_course(const struct camera *camera, const struct units_puzzle *puzzle,
                       const struct units_solution *walk, struct canvas *canvas);

/* Draws the ground of a cell with these bits, and any wall, cube or mark on it. */
void units_draw_cell(struct canvas *canvas, struct rect box, uint8_t bits);

#endif
