/* A floor as a grid of blocks and the links between them: the first two stages of making one. */
#ifndef GAME_HEXED_FLOOR_LAYOUT_H
#define GAME_HEXED_FLOOR_LAYOUT_H

#include "game/hexed/floor/block.h"

/* A block's byte has the bit 1 << direction for each linked neighbour, and then these. */
enum {
    LAYOUT_LINKS = (1 << DIRECTION_COUNT) - 1,
    LAYOUT_JOINED = 1 << DIRECTION_COUNT,
    LAYOUT_ROUTE = LAYOUT_JOINED << 1, /* on a shortest way from the entry to the exit */
    LAYOUT_ARENA = LAYOUT_ROUTE << 1,  /* one of the four places of an arena */
};

struct floor_layout {
    struct point entry; /* cells */
    struct point exit;
    struct grid blocks;
};

/* The block that a cell is in. */
static inline struct point floor_layout_block(struct point cell)
{
    return (struct point){cell.x / FLOOR_BLOCK_SIDE, cell.y / FLOOR_BLOCK_SIDE};
}

/* Whether a block leads on to its neighbour. */
static inline bool floor_layout_links(const struct floor_layout *layout, struct point block,
                                      enum direction side)
{
    return (grid_get(&layout->blocks, block) >> side & 1) != 0;
}

/* Whether a block and its neighbour are parts of one arena, with no seam between them. */
bool floor_layout_merges(const struct floor_layout *layout, struct point block,
                         enum direction side);

/* Sets the four places around the exit aside for an arena, and returns the top left one. */
struct point floor_layout_add_arena(struct floor_layout *layout, struct random *random);

/* Draws an entry and an exit, then a path between them with branches and loops. */
struct floor_layout floor_layout_create(int32_t side, int32_t loop_chance, struct random *random);

/* Whether a block has a single link, and neither the entry nor the exit. */
bool floor_layout_is_dead_end(const struct floor_layout *layout, struct point block);

/* Every block once, in a random order. The caller frees them. */
struct point *floor_layout_shuffle(const struct floor_layout *layout, struct random *random);

#endif
