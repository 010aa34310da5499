/* The timeline: a ruler of twelve AP, with what falls due under it. */
#ifndef UI_HEXED_PLAN_RULER_H
#define UI_HEXED_PLAN_RULER_H

#include "ui/hexed/desk.h"

enum { DESK_RULER_COLUMNS = 3 * HEXED_AGENDA_SPAN };

/* Whether there is anything to time: an enemy is awake, or the ghost is out. */
bool desk_has_ruler(const struct desk *desk);

/* The AP at which the move under consideration would end. */
int32_t desk_ruler_mark(const struct desk *desk);

/* On one row things cover the ruler's numbers. With twice the least columns they have words. */
void desk_draw_ruler(const struct desk *desk, struct canvas *canvas, struct rect area);

#endif
