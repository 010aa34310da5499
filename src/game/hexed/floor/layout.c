#include "game/hexed/floor/layout.h"

#include "game/memory.h"
#include "game/path.h"

#include <stdlib.h>
#include <string.h>

enum {
    WANDER = 2,     /* how many blocks the path may stray sideways in one row */
    ATTEMPTS = 24,  /* layouts tried, to get a winding route and a dead end */
    ROOMY_SIDE = 3, /* the fewest blocks a side that can have all that */
    BLOCKS_A_LOOP = 9,
};

/* Any column but those where two blocks' walls meet. */
static int32_t draw_column(int32_t blocks, struct random *random)
{
    const int32_t block = random_below(random, blocks);
    return block * FLOOR_BLOCK_SIDE + random_between(random, 1, BLOCK_LAST - 1);
}

static void mark(struct grid *blocks, struct point block, unsigned bits)
{
    grid_set(blocks, block, (uint8_t)(grid_get(blocks, block) | bits));
}

static struct point link_on(struct grid *blocks, struct point block, enum direction side)
{
    const struct point next = point_step(block, side);
    mark(blocks, block, 1U << side | LAYOUT_JOINED);
    mark(blocks, next, 1U << direction_opposite(side) | LAYOUT_JOINED);
    return next;
}

static struct point walk_to_column(struct grid *blocks, struct point at, int32_t column)
{
    while (at.x != column) {
        at = link_on(blocks, at, at.x < column ? DIRECTION_RIGHT : DIRECTION_LEFT);
    }
    return at;
}

static void lay_path(struct floor_layout *layout, struct random *random)
{
    struct grid *blocks = &layout->blocks;
    const struct point goal = floor_layout_block(layout->exit);
    struct point at = floor_layout_block(layout->entry);
    mark(blocks, at, LAYOUT_JOINED);
    while (at.y < goal.y) {
        const int32_t low = at.x > WANDER ? at.x - WANDER : 0;
        const int32_t high = at.x + WANDER < blocks->width ? at.x + WANDER : blocks->width - 1;
        at = walk_to_column(blocks, at, random_between(random, low, high));
        at = link_on(blocks, at, DIRECTION_DOWN);
    }
    walk_to_column(blocks, at, goal.x);
}

struct point *floor_layout_shuffle(const struct floor_layout *layout, struct random *random)
{
    const size_t count = grid_size(&layout->blocks);
    struct point *order = memory_allocate(count, sizeof *order);
    for (size_t i = 0; i < count; i++) {
        const int32_t other = random_below(random, (int32_t)i + 1);
        order[i] = order[other];
        order[other] = grid_point(&layout->blocks, i);
    }
    return order;
}

/* Links a block to a random neighbour that is already joined, if it has one. */
static bool attach(struct grid *blocks, struct point block, struct random *random)
{
    enum direction sides[DIRECTION_COUNT];
    int32_t count = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const struct point next = point_step(block, side);
        if (grid_contains(blocks, next) && grid_get(blocks, next) != 0) {
            sides[count++] = side;
        }
    }
    if (count > 0) {
        link_on(blocks, block, sides[random_below(random, count)]);
    }
    return count > 0;
}

static void grow_branches(struct grid *blocks, const struct point *order, struct random *random)
{
    for (bool grown = true; grown;) {
        grown = false;
        for (size_t i = 0; i < grid_size(blocks); i++) {
            grown |= grid_get(blocks, order[i]) == 0 && attach(blocks, order[i], random);
        }
    }
}

static void close_loops(struct floor_layout *layout, const struct point *order, int32_t loops,
                        struct random *random)
{
    struct grid *blocks = &layout->blocks;
    for (size_t i = 0; i < grid_size(blocks) && loops > 0; i++) {
        const int32_t first = random_below(random, DIRECTION_COUNT);
        for (int32_t turn = 0; turn < DIRECTION_COUNT; turn++) {
            const enum direction side = (enum direction)((first + turn) % DIRECTION_COUNT);
            if (grid_contains(blocks, point_step(order[i], side)) &&
                !floor_layout_links(layout, order[i], side)) {
                link_on(blocks, order[i], side);
                loops--;
                break;
            }
        }
    }
}

static struct point doubled(struct point block)
{
    return (struct point){2 * block.x, 2 * block.y};
}

/* Marks the route, found in a maze with a cell for each block and each link. Counts its blocks. */
static int32_t mark_route(struct floor_layout *layout, struct path_finder *finder)
{
    struct grid *blocks = &layout->blocks;
    struct grid maze = grid_create(2 * blocks->width, 2 * blocks->height);
    memset(maze.cells, 1, grid_size(&maze));
    for (size_t i = 0; i < grid_size(blocks); i++) {
        const struct point block = grid_point(blocks, i);
        grid_set(&maze, doubled(block), 0);
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            if (floor_layout_links(layout, block, side)) {
                grid_set(&maze, point_step(doubled(block), side), 0);
            }
        }
    }
    struct point at = floor_layout_block(layout->entry);
    struct path path = {0};
    const int32_t length = path_find(finder, &(struct path_map){&maze, 1}, doubled(at),
                                     doubled(floor_layout_block(layout->exit)), &path);
    mark(blocks, at, LAYOUT_ROUTE);
    for (size_t i = 0; i < path.length; i += 2) {
        at = point_step(at, (enum direction)path.steps[i]);
        mark(blocks, at, LAYOUT_ROUTE);
    }
    path_free(&path);
    grid_free(&maze);
    return length / 2 + 1;
}

bool floor_layout_is_dead_end(const struct floor_layout *layout, struct point block)
{
    const unsigned bits = grid_get(&layout->blocks, block);
    const unsigned links = bits & LAYOUT_LINKS;
    return (bits & (LAYOUT_ROUTE | LAYOUT_ARENA)) == 0 && (links & (links - 1)) == 0;
}

static bool has_dead_end(const struct floor_layout *layout)
{
    for (size_t i = 0; i < grid_size(&layout->blocks); i++) {
        if (floor_layout_is_dead_end(layout, grid_point(&layout->blocks, i))) {
            return true;
        }
    }
    return false;
}

struct floor_layout floor_layout_create(int32_t side, int32_t loop_chance, struct random *random)
{
    const int32_t blocks = side / FLOOR_BLOCK_SIDE;
    struct floor_layout layout = {.blocks = grid_create(blocks, blocks)};
    layout.entry = (struct point){draw_column(blocks, random), 0};
    layout.exit = (struct point){draw_column(blocks, random), side - 1};
    int32_t loops = 0;
    for (int32_t i = 0; i < blocks * blocks / BLOCKS_A_LOOP; i++) {
        loops += random_chance(random, loop_chance);
    }
    struct path_finder *finder = path_finder_create();
    bool good = false;
    for (int32_t attempt = 0; attempt < ATTEMPTS && !good; attempt++) {
        memset(layout.blocks.cells, 0, grid_size(&layout.blocks));
        lay_path(&layout, random);
        struct point *order = floor_layout_shuffle(&layout, random);
        grow_branches(&layout.blocks, order, random);
        close_loops(&layout, order, loops, random);
        free(order);
        const bool winding = mark_route(&layout, finder) > blocks;
        good = (winding || blocks < ROOMY_SIDE) && (has_dead_end(&layout) || blocks == 1);
    }
    path_finder_destroy(finder);
    return layout;
}

bool floor_layout_merges(const struct floor_layout *layout, struct point block, enum direction side)
{
    const struct grid *blocks = &layout->blocks;
    const struct point next = point_step(block, side);
    return grid_contains(blocks, next) &&
           (grid_get(blocks, block) & grid_get(blocks, next) & LAYOUT_ARENA) != 0;
}

struct point floor_layout_add_arena(struct floor_layout *layout, struct random *random)
{
    const struct point exit = floor_layout_block(layout->exit);
    const int32_t low = exit.x > 0 ? exit.x - 1 : 0;
    const int32_t high = exit.x + 1 < layout->blocks.width ? exit.x : exit.x - 1;
    const struct point corner = {random_between(random, low, high), exit.y - 1};
    for (int32_t i = 0; i < ARENA_SPAN * ARENA_SPAN; i++) {
        mark(&layout->blocks, (struct point){corner.x + i % ARENA_SPAN, corner.y + i / ARENA_SPAN},
             LAYOUT_ARENA);
    }
    return corner;
}
