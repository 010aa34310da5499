/* One cell of a floor, at any size. */
#ifndef UI_HEXED_TILE_H
#define UI_HEXED_TILE_H

#include "game/hexed.h"
#include "ui/draw/canvas.h"

struct tile {
    uint32_t glyph;
    struct style style;
    uint32_t badge; /* the second column: a countdown or a warning; 0 for none */
    uint32_t badge_colour;
    enum {
        TILE_SINGLE,    /* one glyph in the middle */
        TILE_SCATTERED, /* a large cell repeats it here and there */
        TILE_FILLED,    /* every column has it */
    } spread;
    int32_t health; /* a large cell shows a bar */
    int32_t max_health;
    bool starred; /* a large cell shows a star */
    enum {
        TILE_LETTER, /* it has no sprite at any size */
        TILE_THING,
        TILE_SPENT, /* a thing in one dim colour */
        TILE_BODY,  /* with no sprite it is a figure with its glyph for a face */
    } figure;
    const struct hexed_entry *entry; /* whose sprite; NULL for the default hero */
};

/* Hexed's inks are the theme's, number for number, but white is kept for the hero's body. */
static inline enum ink tile_ink(enum hexed_ink ink)
{
    return ink == HEXED_INK_WHITE ? INK_GREY : (enum ink)ink;
}

/* An entry's glyph in its own colour, on whatever is there. */
struct tile tile_of(const struct canvas *canvas, const struct hexed_entry *entry);

/* What lies on a cell, with any prize as its badge. */
struct tile tile_of_object(const struct canvas *canvas, const struct hexed_cell_view *cell);

/* An enemy with its countdown. An elite is underlined. */
struct tile tile_of_enemy(const struct canvas *canvas, const struct hexed_enemy_view *enemy);

/* The hero: a white sprite where that stands out, and else a letter on white. */
struct tile tile_of_hero(const struct canvas *canvas, struct point size,
                         const struct hexed_view *hero, bool endangered);

/* Whether cells of this size show sprites. */
bool tile_shows_sprites(const struct canvas *canvas, struct point size);

/* Draws it from its top left corner. */
void tile_draw(struct canvas *canvas, struct point at, struct point size, const struct tile *tile);

#endif
