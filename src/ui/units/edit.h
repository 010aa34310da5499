/* Clicks, strokes and the cursor. */
#ifndef UI_UNITS_EDIT_H
#define UI_UNITS_EDIT_H

#include "ui/units/view.h"

/* The cell that the mouse means. */
struct point units_cell_under(const struct units_view *view, const struct intent *intent);

/* Takes a press, a drag or a turn of the wheel on the field. */
void units_point(struct units_view *view, const struct intent *intent);

/* The same on the minimap, which moves the camera. */
void units_point_at_minimap(struct units_view *view, const struct intent *intent);

/* Places or removes a thing at the cursor. */
void units_use_tool(struct units_view *view, enum units_tool tool);

/* Moves the cursor, which paints while the pen is down. */
void units_move_cursor(struct units_view *view, enum direction direction);

/* The cursor's cell, or where it will come back to if the view has been scrolled away from it. */
struct point units_cursor_in_sight(const struct units_view *view);

#endif
