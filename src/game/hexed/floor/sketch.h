/* Rows of symbols with a legend: what both a block and a hand-drawn floor are made of. */
#ifndef GAME_HEXED_FLOOR_SKETCH_H
#define GAME_HEXED_FLOOR_SKETCH_H

#include "game/hexed/floor/floor.h"
#include "game/hexed/state.h"

enum {
    SKETCH_GLYPHS = 128,
    SKETCH_OPTION_LIMIT = 8,
    SKETCH_LOOT = -2, /* in place of a definition: a random item */
    SKETCH_PLACEMENT_LIMIT = HEXED_CROWD_LIMIT - HEXED_SPARE_ROOM,
};

struct sketch_option {
    int16_t terrain; /* in a legend, HEXED_NONE stands for the ground */
    int16_t thing;   /* an enemy, item or object, SKETCH_LOOT or HEXED_NONE */
};

/* What a character may turn into. Each option is as likely as the next. */
struct sketch_symbol {
    char glyph;
    uint8_t count; /* 0 for a character with no meaning */
    struct sketch_option options[SKETCH_OPTION_LIMIT];
};

struct sketch_legend {
    struct sketch_symbol symbols[SKETCH_GLYPHS];
    int32_t wall;
    int32_t ground;
};

struct sketch {
    struct grid cells; /* places in `symbols` */
    struct sketch_symbol *symbols;
    size_t symbol_count;
};

/* One use of a sketch, which remembers what its digits came out as. */
struct sketch_cast {
    const struct hexed_level *level;
    const struct sketch *sketch;
    struct random *random;
    int32_t floor;
    int32_t enemies;    /* placed so far */
    uint8_t digits[10]; /* the option of each, from 1 */
};

/* The legend in which every terrain and enemy is its own glyph. */
void sketch_legend_start(const struct hexed_level *level, struct sketch_legend *legend);

/* Makes a character stand for one terrain. */
void sketch_legend_set(struct sketch_legend *legend, char glyph, int32_t terrain);

/* Adds the value of a `legend` key: `h hound, x rat/bat/floor, w hound+water, * loot`. */
bool sketch_legend_read(const struct hexed_level *level, struct ini_span text,
                        struct sketch_legend *legend, struct game_error *error);

/* Reads a section's rows. */
bool sketch_read(const struct ini_section *section, const struct sketch_legend *legend,
                 struct sketch *sketch, struct game_error *error);

/* Releases what a sketch holds. */
void sketch_free(struct sketch *sketch);

/* The symbol of a cell. */
static inline const struct sketch_symbol *sketch_at(const struct sketch *sketch, struct point cell)
{
    return &sketch->symbols[grid_get(&sketch->cells, cell)];
}

/* Where a cell is written. */
struct game_position sketch_locate(const struct ini_section *section, struct point cell);

/* Whether a symbol can be crossed unharmed, however it comes out. */
bool sketch_is_safe(const struct hexed_level *level, const struct sketch_symbol *symbol);

/* Whether a symbol may come out as an enemy. */
bool sketch_has_enemy(const struct hexed_level *level, const struct sketch_symbol *symbol);

/* Whether it may come out as an item or an object. */
bool sketch_has_object(const struct hexed_level *level, const struct sketch_symbol *symbol);

/*
 * Looks for something that one might not reach unharmed from the first of `doors`: another of
 * them, an item or an object. The outermost `margin` rows and columns do not count as a way.
 */
bool sketch_find_stranded(const struct hexed_level *level, const struct sketch *sketch,
                          int32_t margin, const struct point *doors, size_t count,
                          struct point *stranded);

/* Decides what `cell` of the sketch is, and puts that on the plan at `at`. */
void sketch_cast_cell(struct sketch_cast *cast, struct point cell, struct floor_plan *plan,
                      struct point at);

#endif
