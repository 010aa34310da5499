/* The figures and buttons beside the field. */
#ifndef UI_UNITS_PANEL_H
#define UI_UNITS_PANEL_H

#include "ui/units/view.h"

/* Returns the room that is left under them. */
struct rect units_draw_panel(const struct units_view *view, struct canvas *canvas,
                             struct rect area);

#endif
