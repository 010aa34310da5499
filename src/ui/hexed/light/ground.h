/* The look of a cell with nobody on it: lit, or flat where light is off or cannot be shown. */
#ifndef UI_HEXED_LIGHT_GROUND_H
#define UI_HEXED_LIGHT_GROUND_H

#include "ui/hexed/light/glow.h"
#include "ui/hexed/light/shade.h"

/* All that one frame's cells share. */
struct ground {
    const struct desk *desk;
    struct canvas *canvas;
    struct point size; /* of a cell */
    struct shade shade;
    bool is_lit;
    struct glow glow;
    struct style unlit_wall; /* in sight, with lighting off */
};

/* Works out the light, if there is to be any. */
struct ground ground_begin(const struct desk *desk, struct canvas *canvas, struct point size);

/* Whether a cell is the region's own floor, with nothing on it. */
bool ground_is_bare(const struct hexed_cell_view *cell);

/* A cell that has been seen. */
struct tile ground_tile(const struct ground *ground, const struct hexed_cell_view *cell,
                        struct point at);

/* Lays the region's pattern over a cell that is drawn at `place`, if it is a lit wall. */
void ground_decorate(const struct ground *ground, const struct hexed_cell_view *cell,
                     struct point at, struct point place);

/* Makes all that was drawn in an area readable, and releases the light. */
void ground_end(struct ground *ground, struct rect area);

#endif
