/* One pane's picture of its search. */
#ifndef UI_UNITS_LAB_BOARD_H
#define UI_UNITS_LAB_BOARD_H

#include "ui/units/view.h"

/* Draws the camera's cells from `corner`. Returns where the cursor is. */
struct point lab_draw_board(const struct units_view *view, int32_t pane, struct canvas *canvas,
                            struct point corner);

#endif
