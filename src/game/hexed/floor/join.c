#include "game/hexed/floor/join.h"

struct joiner {
    const struct hexed_level *level;
    const struct floor_region *region;
    struct random *random;
    struct grid *terrain;
};

/* The side of a block that faces its neighbour. */
struct seam {
    struct point block;
    enum direction side;
};

static struct point seam_cell(struct seam seam, int32_t offset)
{
    const struct point edge = floor_block_edge(seam.side, offset);
    return (struct point){seam.block.x * FLOOR_BLOCK_SIDE + edge.x,
                          seam.block.y * FLOOR_BLOCK_SIDE + edge.y};
}

static bool is_solid(const struct joiner *joiner, struct point cell)
{
    return joiner->level->definitions[grid_get(joiner->terrain, cell)].entry.solid;
}

static void lay(const struct joiner *joiner, struct point cell, enum hexed_terrain_role role)
{
    grid_set(joiner->terrain, cell, (uint8_t)joiner->region->legend.terrains[role]);
}

static void dig(const struct joiner *joiner, struct point cell)
{
    if (is_solid(joiner, cell)) {
        lay(joiner, cell, HEXED_TERRAIN_FLOOR);
    }
}

/* Hangs a door in a cell that has a wall on both sides of it. */
static bool hang_door(const struct joiner *joiner, struct point cell, enum direction side)
{
    const enum direction hand = side == DIRECTION_DOWN ? DIRECTION_LEFT : DIRECTION_UP;
    if (!is_solid(joiner, point_step(cell, hand)) ||
        !is_solid(joiner, point_step(cell, direction_opposite(hand)))) {
        return false;
    }
    lay(joiner, cell, HEXED_TERRAIN_DOOR);
    return true;
}

/* Lists the offsets that have a bit in `ways`, and returns how many. */
static int32_t list_ways(unsigned ways, int32_t offsets[FLOOR_BLOCK_SIDE])
{
    int32_t count = 0;
    for (int32_t offset = 1; offset < BLOCK_LAST; offset++) {
        if ((ways >> offset & 1) != 0) {
            offsets[count++] = offset;
        }
    }
    return count;
}

/* An arena is walled off but for a door, so that its boss joins no fight outside. */
static void open_arena(const struct joiner *joiner, struct seam seam, unsigned ways)
{
    int32_t offsets[FLOOR_BLOCK_SIDE] = {0};
    const int32_t count = list_ways(ways, offsets);
    const struct point door = seam_cell(seam, offsets[random_below(joiner->random, count)]);
    for (int32_t offset = 0; offset < FLOOR_BLOCK_SIDE; offset++) {
        lay(joiner, seam_cell(seam, offset), HEXED_TERRAIN_WALL);
    }
    lay(joiner, door, HEXED_TERRAIN_DOOR);
    dig(joiner, point_step(door, seam.side));
}

static void open_seam(const struct joiner *joiner, struct seam seam, unsigned ways)
{
    int32_t offsets[FLOOR_BLOCK_SIDE] = {0};
    int32_t count = list_ways(ways, offsets);
    if (!random_chance(joiner->random, joiner->region->halls)) {
        offsets[0] = offsets[random_below(joiner->random, count)];
        count = 1;
    }
    for (int32_t i = 0; i < count; i++) {
        dig(joiner, seam_cell(seam, offsets[i]));
        dig(joiner, point_step(seam_cell(seam, offsets[i]), seam.side));
    }
    const struct point near = seam_cell(seam, offsets[0]);
    if (count == 1 && random_chance(joiner->random, joiner->region->doors) &&
        !hang_door(joiner, near, seam.side)) {
        hang_door(joiner, point_step(near, seam.side), seam.side);
    }
}

static void close_seam(const struct joiner *joiner, struct seam seam)
{
    for (int32_t offset = 0; offset < FLOOR_BLOCK_SIDE; offset++) {
        const struct point near = seam_cell(seam, offset);
        const struct point far = point_step(near, seam.side);
        const int32_t wall = joiner->region->legend.terrains[HEXED_TERRAIN_WALL];
        if (!grid_contains(joiner->terrain, far) ||
            (grid_get(joiner->terrain, near) != wall && grid_get(joiner->terrain, far) != wall)) {
            lay(joiner, near, HEXED_TERRAIN_WALL);
        }
    }
}

void floor_join(const struct hexed_level *level, const struct floor_layout *layout,
                const struct floor_region *region, uint8_t (*ways)[DIRECTION_COUNT],
                struct random *random, struct floor_plan *plan)
{
    const struct joiner joiner = {level, region, random, &plan->terrain};
    const struct grid *blocks = &layout->blocks;
    for (size_t i = 0; i < grid_size(blocks); i++) {
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            const struct seam seam = {grid_point(blocks, i), side};
            if (floor_layout_merges(layout, seam.block, side)) {
                continue;
            }
            if (!floor_layout_links(layout, seam.block, side)) {
                close_seam(&joiner, seam);
                continue;
            }
            const size_t next = grid_index(blocks, point_step(seam.block, side));
            const unsigned shared = ways[i][side] & ways[next][direction_opposite(side)];
            if ((blocks->cells[i] & LAYOUT_ARENA) != 0) {
                open_arena(&joiner, seam, shared);
            } else if ((blocks->cells[next] & LAYOUT_ARENA) == 0 &&
                       (side == DIRECTION_DOWN || side == DIRECTION_RIGHT)) {
                open_seam(&joiner, seam, shared);
            }
        }
    }
    lay(&joiner, plan->entry, HEXED_TERRAIN_ENTRY);
    lay(&joiner, plan->exit, HEXED_TERRAIN_EXIT);
}
