/* The lower part of the panel: who acts next, and what each key will cost and bring. */
#ifndef UI_HEXED_ROSTER_H
#define UI_HEXED_ROSTER_H

#include "ui/hexed/desk.h"

enum { DESK_WIDE_PANEL = 34 }; /* a narrower one shows only glyphs and numbers */

/* The rows that it takes to show every move and every enemy. */
int32_t desk_roster_least_rows(const struct desk *desk, int32_t width);

/* The rows that it should have: more, so that they stay the same in most fights and in peace. */
int32_t desk_roster_rows(const struct desk *desk, int32_t width);

/* Who acts next, and under it what each move would bring. */
void desk_draw_roster(const struct desk *desk, struct canvas *canvas, struct rect area);

#endif
