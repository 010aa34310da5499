/* A floor that was drawn by hand. */
#ifndef GAME_HEXED_FLOOR_DRAWN_H
#define GAME_HEXED_FLOOR_DRAWN_H

#include "game/hexed/floor/region.h"
#include "game/hexed/floor/sketch.h"

/* What can be said of any floor without making it. The name belongs to the level. */
struct floor_info {
    int32_t region; /* from 0; -1 for none */
    const char *name;
    enum hexed_ink ink;
    bool drawn;           /* by hand */
    bool awake;           /* its enemies start awake */
    int32_t candle;       /* its own allowance, 0 for no candle; -1 for the level's */
    int32_t extra_candle; /* added to the level's */
    int32_t rule;         /* the feature that holds there, or HEXED_NONE */
    const struct hexed_scenery *scenery;
};

struct floor_drawn {
    char name[FLOOR_NAME_SIZE];
    struct ini_span region_id;
    struct ini_span rule_id;
    struct ini_span legend_text;
    struct scenery_keys scenery_keys;
    struct hexed_scenery scenery;
    bool puzzle;
    bool dealt; /* else the floor is made as if it had no map */
    struct floor_info info;
    struct sketch sketch;
    struct point entry;
    struct point exit;
};

extern const struct field floor_drawn_fields[];
extern const struct floor_drawn floor_drawn_defaults;

/* Reads a [map] with its [floor], which may be NULL. The caller frees the sketch in any case. */
bool floor_drawn_read(const struct hexed_level *level, const struct floor_regions *regions,
                      const struct ini_section *keys, const struct ini_section *map, int32_t number,
                      struct floor_drawn *drawn, struct game_error *error);

#endif
