/* The picture on which an act opens or a run ends, in place of the whole screen. */
#ifndef UI_HEXED_ART_PLATE_H
#define UI_HEXED_ART_PLATE_H

#include "ui/hexed/desk.h"

/* Puts away the last picture and shows any that is now due. Call it after desk_refresh. */
void plate_animate(struct desk *desk, const struct game_events *events, struct timeline *timeline);

/* Draws the one that is shown, over its caption. False when there is none. */
bool plate_draw(const struct desk *desk, struct canvas *canvas, struct rect area);

/* Draws an ending's behind a dialog of so many rows. Returns where the dialog should stand. */
struct rect plate_draw_behind(void *view, struct canvas *canvas, struct rect area, int32_t rows);

/* Like desk_input, but first puts an act's picture away. Only Enter, Esc and clicks do no more. */
bool plate_input(void *view, const struct intent *intent);

#endif
