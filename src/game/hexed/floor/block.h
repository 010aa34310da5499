/*
 * The rooms that generated floors are made of. Each is proved once to join all its ways and
 * rewards, however its random parts fall, so a floor made of blocks is whole without being checked.
 */
#ifndef GAME_HEXED_FLOOR_BLOCK_H
#define GAME_HEXED_FLOOR_BLOCK_H

#include "game/hexed/floor/region.h"
#include "game/hexed/floor/sketch.h"

enum {
    FLOOR_BLOCK_SIDE = 7,
    BLOCK_LAST = FLOOR_BLOCK_SIDE - 1,
    BLOCK_TURNS = 8, /* four quarter turns, and their mirror images */
    BLOCK_CROWD = 5, /* the most enemies in a block */
    ARENA_SPAN = 2,  /* the places that an arena takes each way */
    ARENA_SIDE = ARENA_SPAN * FLOOR_BLOCK_SIDE,
    BLOCK_ALL_WAYS = 62, /* a bit for each cell of a side but the corners */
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

struct floor_block {
    struct ini_span region_id;
    struct ini_span legend_text;
    enum block_role role;
    int32_t weight;
    int32_t depth;
    bool always;
    bool dealt; /* else only its keys are read */
    int32_t region;
    struct sketch sketch;
    int32_t enemies;                            /* at most */
    uint8_t ways[BLOCK_TURNS][DIRECTION_COUNT]; /* a bit for each cell where a side can open */
};

extern const struct field floor_block_fields[];
extern const struct floor_block floor_block_defaults;

/* Reads a [block] and its [cells]. The caller frees the sketch, also after an error. */
bool floor_block_read(const struct hexed_level *level, const struct floor_regions *regions,
                      const struct ini *ini, const struct ini_section *section,
                      struct floor_block *block, struct game_error *error);

/* The cell of a block's sketch that lands on `cell` when the block is turned. */
struct point floor_block_turn(const struct floor_block *block, int32_t turn, struct point cell);

/* The cell at `offset` along one side of a block. */
struct point floor_block_edge(enum direction side, int32_t offset);

/* Whether a region's floor may pick a block for a place of the block's role. */
static inline bool floor_block_is_dealt(const struct floor_block *block, int32_t region,
                                        int32_t number)
{
    return block->region == region && block->weight > 0 && block->depth <= number;
}

/* Whether a block is a boss's large one, which takes four places. */
static inline bool floor_block_is_arena(const struct floor_block *block)
{
    return block->sketch.cells.width == ARENA_SIDE;
}

/* Whether a cell is on the edge of a square of this side. */
static inline bool floor_block_is_edge(int32_t side, struct point cell)
{
    return cell.x % (side - 1) == 0 || cell.y % (side - 1) == 0;
}

/* The section of another kind that has the name of this one, or NULL. */
const struct ini_section *floor_block_partner(const struct ini *ini,
                                              const struct ini_section *section, const char *kind);

#endif
