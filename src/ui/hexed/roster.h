/* The lower part of the panel: who acts next, and what each key will cost and bring. */
#ifndef UI_HEXED_ROSTER_H
#define UI_HEXED_ROSTER_H

#include "ui/hexed/desk.h"

enum { DESK_WIDE_PANEL = 34 }; /* a narrower one shows only glyphs and numbers */

/* Who acts next, and under it what each move would bring. */
void desk_draw_roster(const struct desk *desk, struct canvas *canvas, struct rect area);

#endif
