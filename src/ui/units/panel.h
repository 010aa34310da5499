/* The figures and buttons beside the field. */
#ifndef UI_UNITS_PANEL_H
#define UI_UNITS_PANEL_H

#include "ui/units/view.h"

/* Returns the room that is left under them. */
struct rect units_draw_panel(const struct units_view *view, struct canvas *canvas,
                             struct rect area);

enum { UNITS_STRIP_ROWS = 3 };

/* Draws a puzzle's task, figures and buttons in that many rows, in place of the panel. */
void units_draw_strip(const struct units_view *view, struct canvas *canvas, struct rect area);

#endif
