/* A cell that is large enough to write in. */
#ifndef UI_UNITS_LAB_TILE_H
#define UI_UNITS_LAB_TILE_H

#include "ui/units/lab/shades.h"
#include "ui/units/lab/view.h"

enum { TILE_NUMBER_WIDTH = 3 }; /* the least for a number */

struct lab_tile {
    enum shade shade;
    enum shade ground;
    struct sighting sighting;
    const struct method *method;
    enum lab_label label;
    bool has_cursor;
};

/* What a label stands for in cells of a width. */
enum lab_label lab_tile_label(enum lab_label label, int32_t width);

/* Draws as much as fits: the way back, one number, f over g + h, or all three by name. */
void lab_tile_draw(const struct lab_tile *tile, struct canvas *canvas, struct rect area);

#endif
