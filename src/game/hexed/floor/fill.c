#include "game/hexed/floor/fill.h"

#include "game/hexed/floor/join.h"
#include "game/hexed/floor/library.h"
#include "game/hexed/floor/luck.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_BLOCKS = 9,     /* what a region's numbers are given for */
    FRESH_ADVANTAGE = 50, /* how many times likelier a block is until the floor has it */
    BLOCKS_A_SHOP = 36,
};

struct filler {
    const struct hexed_level *level;
    const struct floor_library *library;
    struct floor_layout *layout;
    int32_t region;
    int32_t number;
    struct random *random;
    struct floor_plan *plan;
    struct point *order;
    size_t count;
    uint8_t (*ways)[DIRECTION_COUNT]; /* of each place; all of them while it is empty */
    struct grid crowds;               /* the enemies in each place, plus one once it is filled */
    bool *used;                       /* for each of the library's blocks */
    int32_t budget;                   /* enemies still to be placed */
};

/* For each side of a place, the ways of which a block needs at least one; 0 for no need. */
struct needs {
    uint8_t sides[DIRECTION_COUNT];
};

static bool is_filled(const struct filler *filler, struct point place)
{
    return grid_get(&filler->crowds, place) != 0;
}

static struct needs find_needs(const struct filler *filler, struct point place)
{
    const struct floor_layout *layout = filler->layout;
    struct needs needs = {{0}};
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        if (floor_layout_links(layout, place, side)) {
            const size_t next = grid_index(&layout->blocks, point_step(place, side));
            needs.sides[side] = filler->ways[next][direction_opposite(side)];
        }
    }
    if (point_equal(place, floor_layout_block(layout->entry))) {
        needs.sides[DIRECTION_UP] = (uint8_t)(1U << layout->entry.x % FLOOR_BLOCK_SIDE);
    }
    if (point_equal(place, floor_layout_block(layout->exit))) {
        needs.sides[DIRECTION_DOWN] = (uint8_t)(1U << layout->exit.x % FLOOR_BLOCK_SIDE);
    }
    return needs;
}

/* Lists the turns in which a block meets the needs. */
static int32_t find_turns(const struct floor_block *block, struct needs needs,
                          int32_t turns[BLOCK_TURNS])
{
    int32_t count = 0;
    for (int32_t turn = 0; turn < BLOCK_TURNS; turn++) {
        bool fits = true;
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            fits &= needs.sides[side] == 0 || (needs.sides[side] & block->ways[turn][side]) != 0;
        }
        if (fits) {
            turns[count++] = turn;
        }
    }
    return count;
}

/* How many enemies a place may hold, given the budget and what is next door. */
static int32_t find_room(const struct filler *filler, struct point place)
{
    const int32_t crowd = filler->library->regions.items[filler->region].crowd;
    int32_t room = filler->budget < crowd ? filler->budget : crowd;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        if (floor_layout_links(filler->layout, place, side)) {
            const int32_t left = crowd + 1 - grid_get(&filler->crowds, point_step(place, side));
            room = left < room ? left : room;
        }
    }
    return room > 0 ? room : 0;
}

/* Stamps a block in a random turn that fits. False when none does. */
static bool stamp(struct filler *filler, const struct floor_block *block, struct point place)
{
    int32_t turns[BLOCK_TURNS];
    const int32_t count = find_turns(block, find_needs(filler, place), turns);
    if (count == 0) {
        return false;
    }
    const int32_t turn = turns[random_below(filler->random, count)];
    const int32_t wall =
        filler->library->regions.items[filler->region].legend.terrains[HEXED_TERRAIN_WALL];
    const int32_t side = block->sketch.cells.width;
    const int32_t squad = (int32_t)grid_index(&filler->crowds, place) + 1;
    struct sketch_cast cast = {filler->level, &block->sketch, filler->random, filler->number,
                               squad};
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const struct point cell = floor_block_turn(block, turn, (struct point){x, y});
            const struct point at = {place.x * FLOOR_BLOCK_SIDE + x,
                                     place.y * FLOOR_BLOCK_SIDE + y};
            if (floor_block_is_edge(side, cell) &&
                sketch_at(&block->sketch, cell)->role == HEXED_TERRAIN_DOOR) {
                grid_set(&filler->plan->terrain, at, (uint8_t)wall);
            } else {
                sketch_cast_cell(&cast, cell, filler->plan, at);
            }
        }
    }
    const int32_t span = side / FLOOR_BLOCK_SIDE;
    for (int32_t i = 0; i < span * span; i++) {
        const struct point part = {place.x + i % span, place.y + i / span};
        memcpy(filler->ways[grid_index(&filler->crowds, part)], block->ways[turn], DIRECTION_COUNT);
        grid_set(&filler->crowds, part, (uint8_t)(cast.enemies + 1));
    }
    filler->used[block - filler->library->blocks] = true;
    filler->budget -= cast.enemies;
    return true;
}

/* Fills an empty place with one of the region's blocks of a role, by weight, if any fits. */
static bool fill_with(struct filler *filler, struct point place, enum block_role role)
{
    if (is_filled(filler, place)) {
        return false;
    }
    const struct needs needs = find_needs(filler, place);
    const int32_t room = role == BLOCK_BOSS ? BLOCK_CROWD : find_room(filler, place);
    struct floor_raffle raffle = {filler->random, -1};
    for (size_t i = 0; i < filler->library->block_count; i++) {
        const struct floor_block *block = &filler->library->blocks[i];
        int32_t turns[BLOCK_TURNS];
        if (block->role != role || !floor_block_is_dealt(block, filler->region, filler->number) ||
            floor_block_is_arena(block) || block->enemies > room ||
            find_turns(block, needs, turns) == 0) {
            continue;
        }
        const int32_t weight = filler->used[i] ? block->weight : block->weight * FRESH_ADVANTAGE;
        floor_raffle_enter(&raffle, (int32_t)i, weight);
    }
    return raffle.winner >= 0 && stamp(filler, &filler->library->blocks[raffle.winner], place);
}

/* Gives the places around the exit to an arena, if the floor leaves room for an entry above it. */
static void fill_arena(struct filler *filler, bool has_boss)
{
    struct floor_raffle raffle = {filler->random, -1};
    for (size_t i = 0; i < filler->library->block_count; i++) {
        const struct floor_block *block = &filler->library->blocks[i];
        if (!floor_block_is_arena(block) || filler->layout->blocks.width <= ARENA_SPAN) {
            continue;
        }
        if (block->always) {
            raffle.winner = (int32_t)i;
            break;
        }
        if (has_boss && floor_block_is_dealt(block, filler->region, filler->number)) {
            floor_raffle_enter(&raffle, (int32_t)i, block->weight);
        }
    }
    if (raffle.winner >= 0) {
        stamp(filler, &filler->library->blocks[raffle.winner],
              floor_layout_add_arena(filler->layout, filler->random));
    }
}

/* Finds each block marked `always` a place, away from the entry if the floor has another. */
static bool fill_forced(struct filler *filler)
{
    const struct point start = floor_layout_block(filler->layout->entry);
    bool all = true;
    for (size_t i = 0; i < filler->library->block_count; i++) {
        const struct floor_block *block = &filler->library->blocks[i];
        bool placed = !block->always || floor_block_is_arena(block);
        for (size_t k = 0; k < filler->count && !placed; k++) {
            const struct point place = filler->order[k];
            const bool suits = point_equal(place, start) == (block->role == BLOCK_START);
            placed = (suits || filler->count == 1) && !is_filled(filler, place) &&
                     stamp(filler, block, place);
        }
        all &= placed;
    }
    return all;
}

/* Shops go off the route where they can. */
static void fill_shops(struct filler *filler)
{
    size_t shops = (filler->count + BLOCKS_A_SHOP - 1) / BLOCKS_A_SHOP;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < filler->count && shops > 0; i++) {
            const struct point place = filler->order[i];
            const bool aside = (grid_get(&filler->layout->blocks, place) & LAYOUT_ROUTE) == 0;
            if (aside || pass > 0) {
                shops -= fill_with(filler, place, BLOCK_SHOP);
            }
        }
    }
}

/* Dead ends get rewards. The route gets its enemies first, so the short way is the hard one. */
static void fill_rest(struct filler *filler)
{
    const struct floor_layout *layout = filler->layout;
    for (size_t i = 0; i < filler->count; i++) {
        if (floor_layout_is_dead_end(layout, filler->order[i])) {
            const int32_t kept = filler->budget - filler->budget / 3;
            filler->budget -= kept;
            fill_with(filler, filler->order[i], BLOCK_REWARD);
            filler->budget += kept;
        }
    }
    fill_with(filler, floor_layout_block(layout->exit), BLOCK_FIGHT);
    for (size_t i = 0; i < filler->count; i++) {
        if ((grid_get(&layout->blocks, filler->order[i]) & LAYOUT_ROUTE) != 0) {
            fill_with(filler, filler->order[i], BLOCK_FIGHT);
        }
    }
    for (size_t i = 0; i < filler->count; i++) {
        fill_with(filler, filler->order[i], BLOCK_FIGHT);
        fill_with(filler, filler->order[i], BLOCK_CALM);
    }
}

/* Bare rooms, which fit anywhere and stay wherever no block does. */
static struct grid lay_bare_rooms(int32_t side, const struct legend *legend)
{
    struct grid terrain = grid_create(side, side);
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const bool on_edge = floor_block_is_edge(
                FLOOR_BLOCK_SIDE, (struct point){x % FLOOR_BLOCK_SIDE, y % FLOOR_BLOCK_SIDE});
            grid_set(&terrain, (struct point){x, y},
                     (uint8_t)legend->terrains[on_edge ? HEXED_TERRAIN_WALL : HEXED_TERRAIN_FLOOR]);
        }
    }
    return terrain;
}

static bool fill_places(struct filler *filler, const struct floor_region *region)
{
    const struct point start = floor_layout_block(filler->layout->entry);
    const int32_t enemies =
        region->enemies + region->more_enemies * (filler->number - region->from);
    filler->budget = (enemies * (int32_t)filler->count + USUAL_BLOCKS - 1) / USUAL_BLOCKS;
    fill_arena(filler, filler->number == region->boss_floor);
    if (filler->number == region->boss_floor) {
        fill_with(filler, floor_layout_block(filler->layout->exit), BLOCK_BOSS);
    }
    const bool forced = fill_forced(filler);
    if (filler->count > 1 && !is_filled(filler, start) && !fill_with(filler, start, BLOCK_START)) {
        grid_set(&filler->crowds, start, 1);
    }
    if (filler->number == region->shop_floor) {
        fill_shops(filler);
    }
    fill_rest(filler);
    return forced;
}

bool floor_fill(const struct hexed_level *level, struct floor_layout *layout, int32_t number,
                int32_t region, struct random *random, struct floor_plan *plan)
{
    const struct floor_library *library = level->floors;
    struct filler filler = {
        level, library, layout, region, number, random, plan,
    };
    const struct floor_region *style = &library->regions.items[region];
    const int32_t blocks = layout->blocks.width;
    *plan = (struct floor_plan){lay_bare_rooms(blocks * FLOOR_BLOCK_SIDE, &style->legend),
                                layout->entry, layout->exit};
    filler.order = floor_layout_shuffle(layout, random);
    filler.count = grid_size(&layout->blocks);
    filler.ways = memory_allocate(filler.count, sizeof *filler.ways);
    memset(filler.ways, BLOCK_ALL_WAYS, filler.count * sizeof *filler.ways);
    filler.crowds = grid_create(blocks, blocks);
    filler.used = memory_allocate(library->block_count, sizeof *filler.used);

    const bool forced = fill_places(&filler, style);
    floor_join(level, layout, style, filler.ways, random, plan);

    free(filler.used);
    grid_free(&filler.crowds);
    free(filler.ways);
    free(filler.order);
    return forced;
}
