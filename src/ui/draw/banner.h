/* Large letters, five dots high. */
#ifndef UI_DRAW_BANNER_H
#define UI_DRAW_BANNER_H

#include "ui/draw/canvas.h"

/* The size of a text in large letters: three rows at scale 1 (five in ASCII), five at scale 2. */
struct point banner_size(const struct canvas *canvas, const char *text, int32_t scale);

/* Draws digits, `+`, `-`, and Latin and Cyrillic letters large, at the top middle of `area`. */
void banner_draw(struct canvas *canvas, struct rect area, const char *text, int32_t scale,
                 uint32_t colour);

#endif
