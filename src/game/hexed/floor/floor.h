/* Where floors come from: drawn by hand in a level, or generated from its regions and blocks. */
#ifndef GAME_HEXED_FLOOR_FLOOR_H
#define GAME_HEXED_FLOOR_FLOOR_H

#include "game/hexed/content/content.h"

enum { FLOOR_BLOCK_SIDE = 7 };

extern const struct field floor_region_fields[];
extern const struct field floor_block_fields[];
extern const struct field floor_drawn_fields[];

/* The entries of the game's table of sections that floor_library_parse reads. */
#define FLOOR_SECTIONS                                                                             \
    {"region", floor_region_fields, true}, {"block", floor_block_fields, true},                    \
        {"cells", NULL, true}, {"floor", floor_drawn_fields, true},                                \
    {                                                                                              \
        "map", NULL, true                                                                          \
    }

/* What can be said of a floor without making it. The name belongs to the level. */
struct floor_info {
    int32_t region; /* from 0; -1 for none */
    const char *name;
    enum hexed_ink ink;
    bool drawn;           /* by hand */
    bool awake;           /* its enemies start awake */
    int32_t candle;       /* its own allowance, 0 for no candle; -1 for the level's */
    int32_t extra_candle; /* added to the level's */
};

/* An enemy, item or object, and its cell. No two share a cell. */
struct floor_placement {
    int32_t definition;
    struct point at;
};

/* A floor before anybody has set foot on it. */
struct floor_plan {
    struct grid terrain; /* definitions */
    struct point entry;
    struct point exit;
    struct floor_placement *placements;
    size_t placement_count;
    size_t placement_capacity;
};

/*
 * Reads the sections above, once the level has its definitions and its tuning, and makes sure that
 * every floor of a run can be made. NULL on an error.
 */
struct floor_library *floor_library_parse(const struct hexed_level *level, const struct ini *ini,
                                          struct game_error *error);

/* Releases it. Takes NULL. */
void floor_library_free(struct floor_library *library);

/* The name and nature of a floor. */
struct floor_info floor_info(const struct hexed_level *level, int32_t number);

/*
 * Makes a floor of a run, which depends on nothing but the arguments. `side`, a multiple of
 * FLOOR_BLOCK_SIDE, is that of a generated floor.
 */
struct floor_plan floor_plan_create(const struct hexed_level *level, uint32_t seed, int32_t number,
                                    int32_t side);

/* Releases what a plan holds. */
void floor_plan_free(struct floor_plan *plan);

#endif
