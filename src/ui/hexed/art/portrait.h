/* Portraits. What has none shows its sprite, enlarged. NULL stands for the default hero. */
#ifndef UI_HEXED_ART_PORTRAIT_H
#define UI_HEXED_ART_PORTRAIT_H

#include "game/hexed.h"
#include "ui/draw/canvas.h"

enum { PORTRAIT_COLUMNS = 16, PORTRAIT_ROWS = 8 };

/* Whether there is anything to draw. */
bool portrait_exists(const struct hexed_entry *entry);

/* Draws it in the middle of an area, on any terminal. False when there is none. */
bool portrait_draw(struct canvas *canvas, struct rect area, const struct hexed_entry *entry);

#endif
