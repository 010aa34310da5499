/* What light makes of a floor's colours, in the theme and the depth of a canvas. */
#ifndef UI_HEXED_LIGHT_SHADE_H
#define UI_HEXED_LIGHT_SHADE_H

#include "game/hexed.h"
#include "ui/draw/canvas.h"

struct shade {
    enum theme theme;
    enum depth depth;
    enum ink ink;                 /* the region's */
    struct hexed_scenery scenery; /* with nothing left out */
};

/* What a level leaves out comes from the region's ink and number. */
struct shade shade_of(const struct canvas *canvas, const struct hexed_view *view);

/* A wall under a light, which is 0xRRGGBB. The foreground is for its pattern. */
struct style shade_wall(const struct shade *shade, uint32_t light);

/* A bare floor under a light. The foreground is for its symbol. */
struct style shade_floor(const struct shade *shade, uint32_t light);

/* The ground of terrain that has this ink. */
uint32_t shade_terrain(const struct shade *shade, uint32_t light, enum ink ink);

/* The same two, dim and blue, for what is only remembered. */
struct style shade_recalled_wall(const struct shade *shade);
uint32_t shade_recalled_floor(const struct shade *shade);

/* The glyph of terrain that is only remembered. */
uint32_t shade_recalled_ink(const struct shade *shade, enum ink ink);

/* A ground, dulled until everything reads on it as well as on COLOUR_RAISED. */
uint32_t shade_calm(const struct shade *shade, uint32_t ground);

/* A ground, dulled until a colour reads on it at 4.5 to 1. */
uint32_t shade_under(const struct shade *shade, uint32_t ground, uint32_t colour);

/* Dulls the lit ground under each character in an area until that reads at 4.5 to 1. */
void shade_separate(const struct shade *shade, struct canvas *canvas, struct rect area);

#endif
