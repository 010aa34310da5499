/* The lower part of the panel: who acts next, and what each key will cost and bring. */
#ifndef UI_HEXED_ROSTER_H
#define UI_HEXED_ROSTER_H

#include "ui/hexed/desk.h"

enum { DESK_WIDE_PANEL = 34 }; /* a narrower one shows only glyphs and numbers */

/* The rows that it takes to show every move, every enemy and the timeline. */
int32_t desk_roster_least_rows(const struct desk *desk, int32_t width);

/* The rows that it should have: more, so that they stay the same in most fights and in peace. */
int32_t desk_roster_rows(const struct desk *desk, int32_t width);

/* Appends the keys for a command: that of its action, where one is needed, then an arrow. */
void desk_add_keys(const struct desk *desk, const struct game_command *command, struct buffer *out);

/* Who acts next, and under it what each move would bring. */
void desk_draw_roster(const struct desk *desk, struct canvas *canvas, struct rect area);

#endif
