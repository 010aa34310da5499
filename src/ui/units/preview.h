/* The launcher's picture: two units walk round cubes, by the real pathfinder, and gather. */
#ifndef UI_UNITS_PREVIEW_H
#define UI_UNITS_PREVIEW_H

#include "ui/units/view.h"

enum { UNITS_PREVIEW_FRAMES = 90 };

/* For struct screen_picture. */
void units_draw_preview(struct canvas *canvas, struct rect focus, int32_t frame);

#endif
