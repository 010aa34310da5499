/* The floor, with its threats and all who stand on it. */
#ifndef UI_HEXED_MAP_H
#define UI_HEXED_MAP_H

#include "ui/hexed/desk.h"

/* Where the floor is on the screen. */
struct desk_lens {
    struct point origin; /* of cell (0, 0) */
    struct point size;   /* of a cell */
};

/* How cells of `size` lie on the screen, when the camera's view takes up `used`. */
struct desk_lens desk_lens_of(const struct desk *desk, struct rect used, struct point size);

/* The top left corner of a cell on the screen. */
struct point desk_cell_place(struct desk_lens lens, struct point cell);

/* The size of a cell in a room of this size. */
struct point desk_cell_size(struct rect room);

/* Draws the floor and all on it. Returns the part of `area` that the floor takes. */
struct rect desk_draw_map(struct desk *desk, struct canvas *canvas, struct rect area,
                          struct point size);

#endif
