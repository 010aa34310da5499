/* A whole floor as text and as JSON. */
#include "game/hexed_floor.h"

#include "game/hexed/content/terrain.h"
#include "game/hexed/floor/floor.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

struct hexed_floor {
    const struct hexed_level *level;
    uint32_t seed;
    int32_t number;
    struct floor_orders orders;
    struct floor_plan plan;
    struct floor_layout layout; /* of no blocks for a hand-drawn floor */
};

static const struct game_position nowhere = {0};

/* The last floor that any run can stand on: an ending may lead on past the last exit. */
static int32_t deepest_floor(const struct hexed_level *level)
{
    int32_t deepest = level->tuning.floors;
    while (deepest < HEXED_FLOOR_LIMIT && floor_library_has_finale(level, deepest + 1)) {
        deepest++;
    }
    return deepest;
}

static bool check_request(const struct hexed_level *level, int32_t number, int32_t side,
                          struct game_error *error)
{
    if (!floor_library_has_floor(level, number)) {
        return game_fail(error, nowhere, "the floor must be from %d to %d",
                         level->tuning.camp ? 0 : 1, deepest_floor(level));
    }
    if (side < 0 || side > HEXED_SIDE_LIMIT || side % FLOOR_BLOCK_SIDE != 0) {
        return game_fail(error, nowhere, "the size must be a multiple of %d, from %d to %d",
                         FLOOR_BLOCK_SIDE, FLOOR_BLOCK_SIDE, HEXED_SIDE_LIMIT);
    }
    return true;
}

static bool region_has_floor(const struct hexed_level *level, int32_t region, int32_t number)
{
    if (!floor_library_has_floor(level, number)) {
        return false;
    }
    const struct floor_info info = floor_info(level, number, -1);
    return info.drawn ? info.region == region : floor_library_offers(level, region, number);
}

static bool find_region(const struct hexed_level *level, const char *id, int32_t number,
                        int32_t *region, struct game_error *error)
{
    const bool found =
        floor_region_refer(&level->floors->regions, ini_span_of(id), region, error) &&
        (region_has_floor(level, *region, number) ||
         game_fail(error, nowhere, "the region %s has no floor %d", id, number));
    if (!found) {
        error->fault = GAME_FAULT_MISSING;
    }
    return found;
}

int32_t hexed_floor_first(const struct level *level, const char *region)
{
    struct game_error ignored;
    int32_t place = -1;
    for (int32_t number = 1; region != NULL && number <= HEXED_FLOOR_LIMIT; number++) {
        if (find_region(level_data(level), region, number, &place, &ignored)) {
            return number;
        }
    }
    return 1;
}

/* Follows the first fork of every descent, except where the last has one into `region`. */
static struct floor_orders find_orders(const struct hexed_level *level, uint32_t seed,
                                       int32_t number, int32_t region)
{
    struct floor_orders forks[FLOOR_FORK_LIMIT];
    int32_t so_far = region;
    for (int32_t floor = 0; region < 0 && floor < number; floor++) {
        floor_forks(level, seed, floor, so_far, forks);
        so_far = forks[0].region;
    }
    const int32_t count = floor_forks(level, seed, number, so_far, forks);
    const bool takes_second = count > 1 && forks[0].region != region && forks[1].region == region;
    struct floor_orders orders = takes_second ? forks[1] : forks[0];
    orders.region = region < 0 ? orders.region : region;
    return orders;
}

/* A first run meets none of the people who have yet to be freed. */
static void drop_absent(const struct hexed_level *level, struct floor_plan *plan)
{
    size_t kept = 0;
    for (size_t i = 0; i < plan->placement_count; i++) {
        if (!level->definitions[plan->placements[i].definition].entry.earned) {
            plan->placements[kept++] = plan->placements[i];
        }
    }
    plan->placement_count = kept;
}

struct hexed_floor *hexed_floor_create_in(const struct level *level, const char *region,
                                          uint32_t seed, int32_t number, int32_t side,
                                          struct game_error *error)
{
    const struct hexed_level *content = level_data(level);
    int32_t place = -1;
    if ((region != NULL && !find_region(content, region, number, &place, error)) ||
        !check_request(content, number, side, error)) {
        return NULL;
    }
    struct hexed_floor *floor = memory_allocate(1, sizeof *floor);
    *floor = (struct hexed_floor){content, seed, number, find_orders(content, seed, number, place)};
    floor->plan = floor_generate(content, seed, number, side != 0 ? side : content->tuning.size,
                                 &floor->orders, &floor->layout);
    drop_absent(content, &floor->plan);
    return floor;
}

struct hexed_floor *hexed_floor_create(const struct level *level, uint32_t seed, int32_t number,
                                       int32_t side, struct game_error *error)
{
    return hexed_floor_create_in(level, NULL, seed, number, side, error);
}

void hexed_floor_destroy(struct hexed_floor *floor)
{
    if (floor != NULL) {
        floor_plan_free(&floor->plan);
        grid_free(&floor->layout.blocks);
        free(floor);
    }
}

const char *hexed_floor_name(const struct hexed_floor *floor)
{
    return floor_info(floor->level, floor->number, floor->orders.region).name;
}

static const struct hexed_entry *entry_of(const struct hexed_floor *floor, int32_t definition)
{
    return &floor->level->definitions[definition].entry;
}

/* With `dressed`, everything is drawn as its glyph; without, only what the protocol's rows show. */
static struct grid draw_plan(const struct hexed_floor *floor, bool dressed)
{
    struct grid picture = grid_copy(&floor->plan.terrain);
    for (size_t i = 0; i < grid_size(&picture); i++) {
        picture.cells[i] = (uint8_t)entry_of(floor, picture.cells[i])->glyph;
    }
    for (size_t i = 0; i < floor->plan.placement_count; i++) {
        const struct floor_placement placement = floor->plan.placements[i];
        const struct hexed_entry *entry = entry_of(floor, placement.definition);
        if (dressed) {
            grid_set(&picture, placement.at, (uint8_t)entry->glyph);
        } else if (entry->kind != HEXED_KIND_ENEMY && entry->solid) {
            grid_set(&picture, placement.at, HEXED_STANDING_GLYPH);
        }
    }
    return picture;
}

const struct hexed_entry *hexed_floor_at(const struct hexed_floor *floor, struct point cell)
{
    for (size_t i = floor->plan.placement_count; i-- > 0;) {
        if (point_equal(floor->plan.placements[i].at, cell)) {
            return entry_of(floor, floor->plan.placements[i].definition);
        }
    }
    return entry_of(floor, grid_get(&floor->plan.terrain, cell));
}

static struct point middle_of(struct point block)
{
    return (struct point){block.x * FLOOR_BLOCK_SIDE + BLOCK_LAST / 2,
                          block.y * FLOOR_BLOCK_SIDE + BLOCK_LAST / 2};
}

/* Up or down first, then across. The route is never drawn over. */
static void draw_line(struct grid *picture, struct point from, struct point to, bool route)
{
    for (;;) {
        if (grid_get(picture, from) != '*') {
            grid_set(picture, from, route ? '*' : '.');
        }
        if (from.y != to.y) {
            from.y += from.y < to.y ? 1 : -1;
        } else if (from.x != to.x) {
            from.x += from.x < to.x ? 1 : -1;
        } else {
            return;
        }
    }
}

static void draw_links(const struct floor_layout *layout, struct grid *picture)
{
    const struct grid *blocks = &layout->blocks;
    for (size_t i = 0; i < grid_size(blocks); i++) {
        const struct point block = grid_point(blocks, i);
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            const struct point next = point_step(block, side);
            if (floor_layout_links(layout, block, side)) {
                draw_line(picture, middle_of(block), middle_of(next),
                          (blocks->cells[i] & grid_get(blocks, next) & LAYOUT_ROUTE) != 0);
            }
        }
    }
    draw_line(picture, layout->entry, middle_of(floor_layout_block(layout->entry)), true);
    draw_line(picture, layout->exit, middle_of(floor_layout_block(layout->exit)), true);
}

struct grid hexed_floor_draw(const struct hexed_floor *floor, enum hexed_stage stage)
{
    if (stage == HEXED_STAGE_FULL) {
        return draw_plan(floor, true);
    }
    struct grid picture = grid_copy(&floor->plan.terrain);
    memset(picture.cells, hexed_role_glyphs[HEXED_TERRAIN_WALL], grid_size(&picture));
    if (stage == HEXED_STAGE_PATH && grid_size(&floor->layout.blocks) > 0) {
        draw_links(&floor->layout, &picture);
    }
    grid_set(&picture, floor->plan.entry, (uint8_t)hexed_role_glyphs[HEXED_TERRAIN_ENTRY]);
    grid_set(&picture, floor->plan.exit, (uint8_t)hexed_role_glyphs[HEXED_TERRAIN_EXIT]);
    return picture;
}

/* Frees the picture. */
static void describe_rows(struct grid picture, struct json *json, const char *key)
{
    char row[HEXED_SIDE_LIMIT + 1] = {0};
    json_begin_array(json, key);
    for (size_t first = 0; first < grid_size(&picture); first += (size_t)picture.width) {
        memcpy(row, &picture.cells[first], (size_t)picture.width);
        json_text(json, NULL, row);
    }
    json_end_array(json);
    grid_free(&picture);
}

static void describe_id(const struct hexed_floor *floor, int32_t definition, struct json *json,
                        const char *key)
{
    json_text(json, key, definition == HEXED_NONE ? NULL : entry_of(floor, definition)->id);
}

static void describe_placements(const struct hexed_floor *floor, bool enemies, struct json *json)
{
    json_begin_array(json, enemies ? "enemies" : "objects");
    for (size_t i = 0; i < floor->plan.placement_count; i++) {
        const struct floor_placement placement = floor->plan.placements[i];
        const struct hexed_entry *entry = entry_of(floor, placement.definition);
        if ((entry->kind == HEXED_KIND_ENEMY) == enemies) {
            json_begin_object(json, NULL);
            json_text(json, "kind", entry->id);
            json_number(json, "x", placement.at.x);
            json_number(json, "y", placement.at.y);
            if (enemies) {
                describe_id(floor, placement.mark, json, "mark");
                json_number(json, "squad", placement.squad);
            }
            json_end_object(json);
        }
    }
    json_end_array(json);
}

void hexed_floor_describe(const struct hexed_floor *floor, struct json *json)
{
    json_number(json, "seed", floor->seed);
    json_number(json, "floor", floor->number);
    json_number(json, "size", floor->plan.terrain.width);
    json_text(json, "name", hexed_floor_name(floor));
    const int32_t region = floor->orders.region;
    json_text(json, "region", region < 0 ? NULL : floor->level->floors->regions.ids[region]);
    describe_id(floor, floor->orders.route, json, "route");
    describe_id(floor, floor->orders.surprise, json, "surprise");
    describe_rows(draw_plan(floor, false), json, "rows");
    hexed_terrain_describe_walkable(floor->level, json);
    json_point(json, "entry", floor->plan.entry);
    json_point(json, "exit", floor->plan.exit);
    describe_placements(floor, true, json);
    describe_placements(floor, false, json);
}

void hexed_floor_describe_stages(const struct hexed_floor *floor, struct json *json)
{
    json_begin_array(json, "stages");
    for (enum hexed_stage stage = 0; stage < HEXED_STAGE_COUNT; stage++) {
        describe_rows(hexed_floor_draw(floor, stage), json, NULL);
    }
    json_end_array(json);
}
