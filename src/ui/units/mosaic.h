/* Pictures of square pixels, two to a character: the smallest zoom and the minimap. */
#ifndef UI_UNITS_MOSAIC_H
#define UI_UNITS_MOSAIC_H

#include "ui/draw/canvas.h"

/* What a pixel shows. When two things share a pixel, the later in this list is shown. */
enum pixel {
    PIXEL_OUTSIDE,
    PIXEL_FLOOR,
    PIXEL_PAVING,
    PIXEL_MUD,
    PIXEL_WATER,
    PIXEL_RUBBLE, /* about as many cubes as not */
    PIXEL_CUBE,
    PIXEL_FRAME,
    PIXEL_TRAIL,
    PIXEL_BURIED_MARK,
    PIXEL_MARK,
    PIXEL_UNIT,
    PIXEL_CROWD,
    PIXEL_CHOSEN,
    PIXEL_CURSOR,
    PIXEL_COUNT,
};

/* Some cells of a field at `magnified` pixels to `reduced` cells, one of which is 1. */
struct mosaic {
    struct rect cells;
    int32_t magnified;
    int32_t reduced;
    struct grid pixels;
    struct rect area; /* where it was shown */
};

/* The ground and cubes of some cells, as large as fits in `room`. */
struct mosaic mosaic_create(const struct grid *field, struct rect cells, struct rect room);

/* Shows something in a cell. Cells outside are ignored. */
void mosaic_plot(struct mosaic *mosaic, struct point cell, enum pixel pixel);

/* The same for a unit, which with another in its cell is a crowd. */
void mosaic_plot_unit(struct mosaic *mosaic, struct point cell);

/* Shows the cells that some steps lead through as a trail. */
void mosaic_plot_steps(struct mosaic *mosaic, struct point from, const uint8_t *steps,
                       size_t count);

/* Draws it in the middle of `room`, as a board, and frees its pixels. mosaic_cell still works. */
void mosaic_show(struct mosaic *mosaic, struct canvas *canvas, struct rect room, int32_t action);

/* Where a cell is on the screen, once the picture has been shown. */
struct point mosaic_locate(const struct mosaic *mosaic, struct point cell);

/* The cell under a character, counted from the picture's top left. */
struct point mosaic_cell(const struct mosaic *mosaic, struct point character);

#endif
