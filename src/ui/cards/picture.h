/* A row of cards is dealt, and the player takes the heart beside it. */
#ifndef UI_CARDS_PICTURE_H
#define UI_CARDS_PICTURE_H

#include "ui/draw/canvas.h"

enum { PICTURE_FRAMES = 44 };

/* The picture for the launcher and the menu. */
void picture_draw(struct canvas *canvas, struct rect focus, int32_t frame);

#endif
