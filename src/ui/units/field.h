/* The field at every zoom where a cell has characters of its own. */
#ifndef UI_UNITS_FIELD_H
#define UI_UNITS_FIELD_H

#include "ui/units/view.h"

/* Draws what the camera shows. */
void units_draw_cells(const struct units_view *view, struct canvas *canvas);

#endif
