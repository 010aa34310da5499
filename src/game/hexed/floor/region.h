/* A region: the floors that it generates, its terrain, and the legend of its blocks. */
#ifndef GAME_HEXED_FLOOR_REGION_H
#define GAME_HEXED_FLOOR_REGION_H

#include "game/hexed/content/scenery.h"
#include "game/hexed/floor/legend.h"

enum { FLOOR_NAME_SIZE = 128 };

struct floor_region {
    char name[FLOOR_NAME_SIZE];
    enum hexed_ink ink;
    int32_t edition;
    bool dealt; /* else it generates no floor */
    int32_t from;
    int32_t boss_floor;
    int32_t extra_candle;
    int32_t boss_candle;
    int32_t shop_floor;
    int32_t enemies; /* for nine blocks, on its first floor */
    int32_t more_enemies;
    int32_t crowd; /* the most enemies in two joined blocks */
    int32_t loops; /* this and the next four are chances */
    int32_t doors;
    int32_t halls;
    int32_t events;
    int32_t elites;
    int32_t rule; /* a feature, or HEXED_NONE */
    struct ini_span rule_id;
    struct ini_span wall_id;
    struct ini_span ground_id;
    struct ini_span door_id;
    struct ini_span legend_text;
    struct scenery_keys scenery_keys;
    struct hexed_scenery scenery;
    struct legend legend;
};

struct floor_regions {
    struct floor_region *items;
    const char **ids; /* ends with NULL */
    int32_t count;
    struct legend legend; /* outside every region */
};

extern const struct field floor_region_fields[];
extern const struct floor_region floor_region_defaults;

/* Adds a [region] to the list, which has room for it. */
bool floor_region_read(const struct hexed_level *level, struct floor_regions *regions,
                       const struct ini_section *section, struct game_error *error);

/* Reads the value of a `region` key. */
bool floor_region_refer(const struct floor_regions *regions, struct ini_span id, int32_t *region,
                        struct game_error *error);

/* The region that generates a floor where there are no routes, or -1. */
int32_t floor_region_of(const struct floor_regions *regions, int32_t number);

#endif
