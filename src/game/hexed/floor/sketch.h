/* Rows of symbols with a legend: what both a block and a hand-drawn floor are made of. */
#ifndef GAME_HEXED_FLOOR_SKETCH_H
#define GAME_HEXED_FLOOR_SKETCH_H

#include "game/format/ini_grid.h"
#include "game/hexed/floor/legend.h"
#include "game/hexed/floor/plan.h"
#include "game/path.h"

/* What some option of a symbol is. */
enum sketch_prospect { SKETCH_RISK = 1 << 0, SKETCH_ENEMY = 1 << 1, SKETCH_OBJECT = 1 << 2 };

/* A symbol of the legend, with ground under every option. */
struct sketch_symbol {
    char glyph;
    uint8_t count;
    uint8_t prospects; /* bits of enum sketch_prospect */
    enum hexed_terrain_role role;
    const struct legend_option *options;
};

struct sketch {
    struct grid cells; /* places in `symbols` */
    struct sketch_symbol *symbols;
    size_t symbol_count;
    struct legend_option *options;     /* of all the symbols */
    const struct ini_section *section; /* that it was read from */
};

/* One use of a sketch. All the cells of one digit take the same option, so it remembers those. */
struct sketch_cast {
    const struct hexed_level *level;
    const struct sketch *sketch;
    struct random *random;
    int32_t floor;
    int32_t squad;      /* that its enemies join */
    int32_t enemies;    /* placed so far */
    uint8_t digits[10]; /* the option of each, from 1 */
};

/* Reads a section's rows. */
bool sketch_read(const struct hexed_level *level, const struct ini_section *section,
                 const struct legend *legend, struct sketch *sketch, struct game_error *error);

/* Releases what a sketch holds. */
void sketch_free(struct sketch *sketch);

/* The symbol of a cell. */
static inline const struct sketch_symbol *sketch_at(const struct sketch *sketch, struct point cell)
{
    return &sketch->symbols[grid_get(&sketch->cells, cell)];
}

/* Whether a symbol can be crossed unharmed, however it comes out. */
static inline bool sketch_is_safe(const struct sketch_symbol *symbol)
{
    return (symbol->prospects & SKETCH_RISK) == 0;
}

/* Whether a symbol may come out as an enemy. */
static inline bool sketch_has_enemy(const struct sketch_symbol *symbol)
{
    return (symbol->prospects & SKETCH_ENEMY) != 0;
}

/* Whether it may come out as an item or an object. */
static inline bool sketch_has_object(const struct sketch_symbol *symbol)
{
    return (symbol->prospects & SKETCH_OBJECT) != 0;
}

/* After path_spread: whether a cell or one of its neighbours was reached. */
bool sketch_is_beside_reach(const struct path_finder *finder, struct point cell);

/*
 * Looks for something that one might not reach unharmed from the first of `doors`: another of
 * them, an item or an object. The outermost `margin` rows and columns do not count as a way.
 */
bool sketch_find_stranded(const struct sketch *sketch, int32_t margin, const struct point *doors,
                          size_t count, struct point *stranded);

/* Decides what `cell` of the sketch is, and puts that on the plan at `at`. */
void sketch_cast_cell(struct sketch_cast *cast, struct point cell, struct floor_plan *plan,
                      struct point at);

#endif
