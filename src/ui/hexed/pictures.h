/* Hexed's two pictures, for struct screen_picture. */
#ifndef UI_HEXED_PICTURES_H
#define UI_HEXED_PICTURES_H

#include "ui/draw/canvas.h"

enum { HEXED_BACKDROP_FRAMES = 96, HEXED_PREVIEW_FRAMES = 84 };

/* The hero climbs to the tower while the moon, which is a clock, runs up to midnight. */
void hexed_draw_backdrop(struct canvas *canvas, struct rect focus, int32_t frame);

/* The hero leaves an ogre's reach, and the hound that gives chase does not. */
void hexed_draw_preview(struct canvas *canvas, struct rect focus, int32_t frame);

#endif
