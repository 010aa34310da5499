/* The enemies in sight, a row each. What does not fit a row goes whole onto the next. */
#ifndef UI_HEXED_PLAN_LINEUP_H
#define UI_HEXED_PLAN_LINEUP_H

#include "ui/hexed/desk.h"

/* The rows that it takes to show all of that. */
int32_t desk_lineup_rows(const struct desk *desk, int32_t width);

/* Takes its rows off the top of `area`. Every enemy gets one before any gets more. */
void desk_draw_lineup(const struct desk *desk, struct canvas *canvas, struct rect *area);

#endif
