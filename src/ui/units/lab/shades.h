/* How each kind of cell looks in the lab. */
#ifndef UI_UNITS_LAB_SHADES_H
#define UI_UNITS_LAB_SHADES_H

#include "ui/draw/canvas.h"

/* Where several share a pixel or a character, the later in this list is shown. */
enum shade {
    SHADE_OUTSIDE,
    SHADE_FLOOR,
    SHADE_MUD,
    SHADE_WATER,
    SHADE_CUBE,
    SHADE_VISITED,
    SHADE_VISITED_MUD,
    SHADE_VISITED_WATER,
    SHADE_VISITED_FROM_GOAL,
    SHADE_FRONTIER,
    SHADE_WAY_BACK,
    SHADE_PATH,
    SHADE_START,
    SHADE_GOAL,
    SHADE_CURSOR,
    SHADE_COUNT,
};

/* The floor, visited cells, cubes and the frontier all differ in brightness. */
struct shade_look {
    uint32_t ink;
    uint32_t ground;
    uint32_t glyph; /* tells it apart where colours cannot */
};

const struct shade_look *shade_look(enum theme theme, enum shade shade);

/* Whether the canvas has the tints that let a blank cell say what it is. */
bool shades_are_rich(const struct canvas *canvas);

/* The shade of a cell that no search has seen, by its bits. */
enum shade shade_of_ground(uint8_t bits);

/* What a visit makes of open ground. */
enum shade shade_once_visited(enum shade ground);

/* Its colours. On a poor canvas only the solid ones keep their ground. */
struct style shade_style(const struct canvas *canvas, enum shade shade);

/* Fills an area with a shade, and nothing more. */
void shade_fill(struct canvas *canvas, struct rect area, enum shade shade);

/* Draws two square pixels, one above the other. */
void shade_pixels(struct canvas *canvas, struct point at, enum shade upper, enum shade lower);

#endif
