/* Paints a picture from a list of shapes, so that it fits any window. */
#ifndef UI_HEXED_ART_EASEL_H
#define UI_HEXED_ART_EASEL_H

#include "game/ini.h"
#include "ui/draw/canvas.h"

/*
 * Fills `area`, with the subject in `focus`, part of it. What moves is at rest when `progress` is
 * TWEEN_ONE. Returns the number of lines that it could not read.
 */
int32_t easel_paint(struct canvas *canvas, struct rect area, struct rect focus,
                    struct ini_span lines, int32_t progress);

#endif
