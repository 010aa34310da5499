/* What planning paints over the floor: which twin is which, the ghost's trail, a route. */
#ifndef UI_HEXED_PLAN_OVERLAY_H
#define UI_HEXED_PLAN_OVERLAY_H

#include "ui/hexed/desk.h"

/* Gives the glyph of the second or a later enemy of a kind its own solid colour, at `at`. */
void desk_draw_twin(const struct desk *desk, struct canvas *canvas, struct point at, size_t foe);

/* `used` is what desk_draw_map returned for cells of this size. */
void desk_draw_overlay(const struct desk *desk, struct canvas *canvas, struct rect used,
                       struct point size);

#endif
