#include "game/hexed/floor/block.h"

#include <string.h>

enum { WEIGHT_LIMIT = 1000, WAY_LIMIT = DIRECTION_COUNT * ARENA_SIDE };

static const char *const role_names[] = {"fight", "calm", "reward", "start", "shop", "boss", NULL};

#define BLOCK(type, member) FIELD(type, struct floor_block, member)

const struct field floor_block_fields[] = {
    {"region", BLOCK(FIELD_SPAN, region_id), .required = true, .ids = "region"},
    {"role", BLOCK(FIELD_CHOICE, role), .choices = role_names},
    {"weight", BLOCK(FIELD_NUMBER, weight), .high = WEIGHT_LIMIT},
    {"depth", BLOCK(FIELD_NUMBER, depth), .low = 1, .high = HEXED_FLOOR_LIMIT},
    {"always", BLOCK(FIELD_BOOL, always)},
    {"dealt", BLOCK(FIELD_BOOL, dealt)},
    {"legend", BLOCK(FIELD_SPAN, legend_text), .ids = HEXED_IDS, .terms = true},
    {0},
};

const struct floor_block floor_block_defaults = {.weight = 10, .depth = 1, .dealt = true};

struct point floor_block_turn(const struct floor_block *block, int32_t turn, struct point cell)
{
    const int32_t last = block->sketch.cells.width - 1;
    const int32_t x = turn % 2 == 1 ? last - cell.x : cell.x;
    const int32_t y = turn / 2 % 2 == 1 ? last - cell.y : cell.y;
    return turn < BLOCK_TURNS / 2 ? (struct point){x, y} : (struct point){y, x};
}

static struct point edge_of(int32_t last, enum direction side, int32_t offset)
{
    const int32_t across = side == DIRECTION_UP || side == DIRECTION_LEFT ? 0 : last;
    return side == DIRECTION_UP || side == DIRECTION_DOWN ? (struct point){offset, across}
                                                          : (struct point){across, offset};
}

struct point floor_block_edge(enum direction side, int32_t offset)
{
    return edge_of(BLOCK_LAST, side, offset);
}

/* A cell of the edge is a way when it and the cell inside it are safe. */
static bool is_way(const struct floor_block *block, struct point edge, struct point inside)
{
    return sketch_is_safe(sketch_at(&block->sketch, edge)) &&
           sketch_is_safe(sketch_at(&block->sketch, inside));
}

static enum direction side_of(struct point edge)
{
    if (edge.y == 0 || edge.y == BLOCK_LAST) {
        return edge.y == 0 ? DIRECTION_UP : DIRECTION_DOWN;
    }
    return edge.x == 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
}

/* An arena has them all, as check_ways makes sure. */
static void find_ways(struct floor_block *block)
{
    if (floor_block_is_arena(block)) {
        memset(block->ways, BLOCK_ALL_WAYS, sizeof block->ways);
        return;
    }
    uint8_t forwards[DIRECTION_COUNT] = {0};
    uint8_t backwards[DIRECTION_COUNT] = {0};
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        for (int32_t offset = 1; offset < BLOCK_LAST; offset++) {
            const struct point edge = floor_block_edge(side, offset);
            const bool is_open = is_way(block, edge, point_step(edge, direction_opposite(side)));
            forwards[side] |= (uint8_t)(is_open << offset);
            backwards[side] |= (uint8_t)(is_open << (BLOCK_LAST - offset));
        }
    }
    /* A turn moves whole sides. The first cell of each tells which it was, and which way round. */
    for (int32_t turn = 0; turn < BLOCK_TURNS; turn++) {
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            const struct point first = floor_block_turn(block, turn, floor_block_edge(side, 1));
            const uint8_t *ways = first.x == 1 || first.y == 1 ? forwards : backwards;
            block->ways[turn][side] = ways[side_of(first)];
        }
    }
}

static bool count_things(const struct ini_section *cells, struct floor_block *block,
                         struct game_error *error)
{
    for (size_t i = 0; i < grid_size(&block->sketch.cells); i++) {
        const struct point cell = grid_point(&block->sketch.cells, i);
        const struct sketch_symbol *symbol = sketch_at(&block->sketch, cell);
        const bool enemy = sketch_has_enemy(symbol);
        block->enemies += enemy;
        if (symbol->role == HEXED_TERRAIN_ENTRY || symbol->role == HEXED_TERRAIN_EXIT) {
            return game_fail(error, ini_locate_cell(cells, cell),
                             "a block cannot hold the entry or the exit");
        }
        if ((enemy || sketch_has_object(symbol)) &&
            floor_block_is_edge(block->sketch.cells.width, cell)) {
            return game_fail(error, ini_locate_cell(cells, cell),
                             "only terrain can be on a block's edge, which may be walled up");
        }
        if (block->enemies > BLOCK_CROWD) {
            return game_fail(error, ini_locate_cell(cells, cell),
                             "a block holds at most %d enemies", BLOCK_CROWD);
        }
    }
    return true;
}

static bool check_ways(const struct ini_section *cells, const struct floor_block *block,
                       struct game_error *error)
{
    struct point doors[WAY_LIMIT];
    size_t count = 0;
    const int32_t last = block->sketch.cells.width - 1;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        for (int32_t offset = 1; offset < last; offset++) {
            const struct point edge = edge_of(last, side, offset);
            const struct point inside = point_step(edge, direction_opposite(side));
            /* In the middle of an arena's side, the corners of two neighbours meet. */
            if (offset == BLOCK_LAST || offset == FLOOR_BLOCK_SIDE) {
                continue;
            }
            if (is_way(block, edge, inside)) {
                doors[count++] = inside;
            } else if (block->role == BLOCK_BOSS) {
                return game_fail(error, ini_locate_cell(cells, edge),
                                 "a boss's block needs a way in at every cell of its edge");
            }
        }
    }
    if (count == 0) {
        return game_fail(error, cells->at,
                         "a block needs a way in: '+' or '.' on its edge, next to a safe cell");
    }
    struct point stranded;
    return !sketch_find_stranded(&block->sketch, 1, doors, count, &stranded) ||
           game_fail(error, ini_locate_cell(cells, stranded),
                     "this cell cannot always be reached unharmed from the block's other ways in");
}

static bool check_cells(const struct ini_section *cells, struct floor_block *block,
                        struct game_error *error)
{
    const struct grid *grid = &block->sketch.cells;
    const bool large = block->role == BLOCK_BOSS && grid->width > FLOOR_BLOCK_SIDE;
    if (large && (grid->width != ARENA_SIDE || grid->height != ARENA_SIDE)) {
        return game_fail(error, cells->at, "an arena is %dx%d cells, but this one is %dx%d",
                         ARENA_SIDE, ARENA_SIDE, grid->width, grid->height);
    }
    if (!large && (grid->width != FLOOR_BLOCK_SIDE || grid->height != FLOOR_BLOCK_SIDE)) {
        return game_fail(error, cells->at, "a block is %dx%d cells, but this one is %dx%d",
                         FLOOR_BLOCK_SIDE, FLOOR_BLOCK_SIDE, grid->width, grid->height);
    }
    find_ways(block);
    return count_things(cells, block, error) && check_ways(cells, block, error);
}

/* It nearly always stands next to it, which spares a search of the level for each block. */
const struct ini_section *floor_block_partner(const struct ini *ini,
                                              const struct ini_section *section, const char *kind)
{
    const size_t first = section == ini->sections ? 0 : (size_t)(section - ini->sections) - 1;
    const struct ini onwards = {ini->file, ini->sections + first, ini->section_count - first};
    const struct ini_section *found = ini_find(&onwards, kind, section->name);
    return found != NULL ? found : ini_find(ini, kind, section->name);
}

bool floor_block_read(const struct hexed_level *level, const struct floor_regions *regions,
                      const struct ini *ini, const struct ini_section *section,
                      struct floor_block *block, struct game_error *error)
{
    *block = floor_block_defaults;
    if (!fields_read(section, floor_block_fields, block, error)) {
        return false;
    }
    if (!block->dealt) {
        return true;
    }
    if (!floor_region_refer(regions, block->region_id, &block->region, error)) {
        return false;
    }
    const struct ini_section *cells = floor_block_partner(ini, section, "cells");
    if (cells == NULL) {
        return game_fail(error, section->at, "[%s %s] needs a [%s %s] to go with it", section->kind,
                         section->name, "cells", section->name);
    }
    struct legend legend = regions->items[block->region].legend;
    return legend_read(level, block->legend_text, &legend, error) &&
           sketch_read(level, cells, &legend, &block->sketch, error) &&
           check_cells(cells, block, error);
}
