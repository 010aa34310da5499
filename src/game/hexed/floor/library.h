/* A level's regions, blocks and hand-drawn floors, checked and ready for use. */
#ifndef GAME_HEXED_FLOOR_LIBRARY_H
#define GAME_HEXED_FLOOR_LIBRARY_H

#include "game/hexed/floor/sketch.h"

enum {
    FLOOR_NAME_SIZE = 128,
    FLOOR_REGION_LIMIT = 32,
    BLOCK_TURNS = 8,     /* four quarter turns, and their mirror images */
    BLOCK_CROWD = 4,     /* the most enemies in a block, or in two that are joined */
    BLOCK_ALL_WAYS = 62, /* a bit for each cell of a side but the corners */
    BLOCK_LAST = FLOOR_BLOCK_SIDE - 1,
};

/* What a block is for. */
enum block_role {
    BLOCK_FIGHT,
    BLOCK_CALM,
    BLOCK_REWARD,
    BLOCK_START,
    BLOCK_SHOP,
    BLOCK_BOSS,
};

struct floor_region {
    const char *id;
    char name[FLOOR_NAME_SIZE];
    enum hexed_ink ink;
    int32_t from;
    int32_t boss_floor;
    int32_t extra_candle;
    int32_t boss_candle;
    int32_t shop_floor;
    int32_t enemies; /* for nine blocks, on its first floor */
    int32_t more_enemies;
    int32_t loops; /* three chances */
    int32_t doors;
    int32_t halls;
    struct ini_span wall_id;
    struct ini_span ground_id;
    struct ini_span door_id;
    struct ini_span legend_text;
    int32_t door;
    struct sketch_legend legend;
};

struct floor_block {
    struct ini_span region_id;
    struct ini_span legend_text;
    enum block_role role;
    int32_t weight;
    int32_t depth;
    bool always;
    int32_t region;
    struct sketch sketch;
    int32_t enemies;                            /* at most */
    uint8_t ways[BLOCK_TURNS][DIRECTION_COUNT]; /* a bit for each cell where a side can open */
};

struct floor_drawn {
    char name[FLOOR_NAME_SIZE];
    struct ini_span region_id;
    struct ini_span legend_text;
    bool puzzle;
    struct floor_info info;
    struct sketch sketch;
    struct point entry;
    struct point exit;
};

struct floor_library {
    struct floor_region *regions;
    int32_t region_count;
    struct floor_block *blocks;
    size_t block_count;
    struct floor_drawn *drawn[HEXED_FLOOR_LIMIT + 1]; /* NULL for a generated floor */
    struct sketch_legend legend;                      /* outside every region */
};

/* Reads the value of a `region` key. */
bool floor_library_refer(const struct floor_library *library, struct ini_span id, int32_t *region,
                         struct game_error *error);

/* The region that generates a floor, or -1. */
int32_t floor_library_region(const struct floor_library *library, int32_t number);

/* Reads a [block] with its [cells]. The caller frees the sketch, also after an error. */
bool floor_block_read(const struct hexed_level *level, const struct floor_library *library,
                      const struct ini *ini, const struct ini_section *section,
                      struct floor_block *block, struct game_error *error);

/* The cell of a block's sketch that lands on `cell` when the block is turned. */
struct point floor_block_turn(int32_t turn, struct point cell);

/* The cell at `offset` along one side of a block. */
struct point floor_block_edge(enum direction side, int32_t offset);

/* Reads a [map] with its [floor] into the library. */
bool floor_drawn_read(const struct hexed_level *level, struct floor_library *library,
                      const struct ini *ini, const struct ini_section *map,
                      struct game_error *error);

#endif
