/* What the characters of a block or a hand-drawn floor stand for. */
#ifndef GAME_HEXED_FLOOR_LEGEND_H
#define GAME_HEXED_FLOOR_LEGEND_H

#include "game/hexed/content/content.h"

enum {
    LEGEND_GLYPHS = 128,
    LEGEND_OPTION_LIMIT = 16,
    LEGEND_LOOT = -2, /* in place of a definition: a random item */
};

struct legend_option {
    int16_t terrain; /* HEXED_NONE stands for the legend's ground */
    int16_t thing;   /* an enemy, item or object, LEGEND_LOOT or HEXED_NONE */
};

/* What a character may turn into. Each option is as likely as the next. */
struct legend_symbol {
    char glyph;
    uint8_t count;                /* 0 for a character with no meaning */
    enum hexed_terrain_role role; /* marks the entry, the exit, and a door on a block's edge */
    struct legend_option options[LEGEND_OPTION_LIMIT];
};

struct legend {
    struct legend_symbol symbols[LEGEND_GLYPHS];
    int32_t terrains[HEXED_TERRAIN_ROLE_COUNT]; /* the one that plays each role */
};

/*
 * The legend in which terrain and enemies are their own glyphs. It fails, `at` the level's main
 * section, without a wall and a floor that keep the generator's promise of a way through.
 */
bool legend_start(const struct hexed_level *level, struct legend *legend, struct game_position at,
                  struct game_error *error);

/* Whether a terrain can be walked on unharmed, and so can all that it may shift into. */
bool legend_is_safe(const struct hexed_level *level, int32_t terrain);

/* Makes a character stand for a terrain in a role. */
void legend_set(struct legend *legend, char glyph, enum hexed_terrain_role role, int32_t terrain);

/* Adds the value of a `legend` key: `h hound, x rat/bat/floor, w hound+water, * loot`. */
bool legend_read(const struct hexed_level *level, struct ini_span text, struct legend *legend,
                 struct game_error *error);

#endif
