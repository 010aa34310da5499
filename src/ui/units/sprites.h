/* The things that stand on the field, drawn to fill a cell of any size from 2x1 up. */
#ifndef UI_UNITS_SPRITES_H
#define UI_UNITS_SPRITES_H

#include "ui/draw/canvas.h"

struct walker {
    int32_t id;    /* 0 for a puzzle's, which wears no number */
    int32_t crowd; /* how many share its cell, itself included */
    enum direction facing;
    bool content; /* it stands on its mark */
    bool chosen;
};

/* The colour of a unit, and of its path. */
enum ink sprite_ink(int32_t id);

/* The place in a cell that lines and single glyphs go through. */
struct point sprite_centre(struct rect box);

void sprite_floor(struct canvas *canvas, struct rect box);
void sprite_cube(struct canvas *canvas, struct rect box, enum ink ink);
void sprite_wall(struct canvas *canvas, struct rect box); /* a puzzle's */
void sprite_mark(struct canvas *canvas, struct rect box, bool buried);
void sprite_mark_in(struct canvas *canvas, struct rect box, enum ink ink); /* not buried */
void sprite_walker(struct canvas *canvas, struct rect box, const struct walker *walker);

/* A puzzle's start, which is number 0, or a checkpoint. */
void sprite_stop(struct canvas *canvas, struct rect box, int32_t number);

/* Dots from the middle of a cell to that of its neighbour. */
void sprite_dots(struct canvas *canvas, struct rect box, enum direction direction, uint32_t colour);

/* A line from the middle of a cell to each side that has a bit in `links`, by direction. */
void sprite_line(struct canvas *canvas, struct rect box, uint8_t links, uint32_t colour);

void sprite_cursor(struct canvas *canvas, struct rect box);

#endif
