/* What a cell is made of, drawn to fill a box of any size from 2x1 up. */
#ifndef UI_UNITS_GROUND_H
#define UI_UNITS_GROUND_H

#include "ui/draw/canvas.h"

/* The background of a cell with these bits of enum units_cell. */
uint32_t ground_colour(uint8_t bits);

/* Floor, mud, water or paving. Each has a pattern of its own, so that no colour is needed. */
void ground_draw(struct canvas *canvas, struct rect box, uint8_t bits);

/* Mud or water over the foot of what stands in it. Nothing on other ground. */
void ground_draw_over(struct canvas *canvas, struct rect box, uint8_t bits);

/* One end of a pair of teleports, which are counted from 0. */
void ground_draw_teleport(struct canvas *canvas, struct rect box, int32_t pair);

#endif
