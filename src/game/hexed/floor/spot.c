#include "game/hexed/floor/spot.h"

#include "game/hexed/floor/luck.h"
#include "game/memory.h"
#include "game/path.h"

#include <stdlib.h>

enum {
    NEAREST_GUARD = 2,
    FARTHEST_GUARD = 3,
    DETOUR = 3, /* how far from an object the way round it may go */
    WINDOW = 2 * DETOUR + 1,
};

/* What a cell is to somebody who wants to put a thing down. */
enum use {
    USE_FREE,
    USE_TAKEN,    /* by an enemy or an item, and no bar to a way */
    USE_PASSAGE,  /* a door, the entry or the exit */
    USE_WALL,     /* this and the next cannot be crossed unharmed */
    USE_OBSTACLE, /* one may need to get at it or across it: a chest, a gate, the tide */
};

/* What a block holds. */
enum { ROOM_ENEMY = 1, ROOM_GUARD = 2, ROOM_OBJECT = 4 };

struct survey {
    const struct hexed_level *level;
    const struct floor_layout *layout;
    const struct floor_plan *plan;
    struct grid uses;
    struct grid rooms;
    struct point guards[BLOCK_CROWD];
    int32_t guard_count;
};

static enum use use_of_terrain(const struct hexed_level *level, int32_t place)
{
    const struct hexed_definition *terrain = &level->definitions[place];
    const enum hexed_terrain_role role = terrain->entry.role;
    if (!legend_is_safe(level, place)) {
        const bool stays = terrain->broken == HEXED_NONE && terrain->switched == HEXED_NONE &&
                           terrain->shifted == HEXED_NONE;
        return stays ? USE_WALL : USE_OBSTACLE;
    }
    return role == HEXED_TERRAIN_PLAIN || role == HEXED_TERRAIN_FLOOR ? USE_FREE : USE_PASSAGE;
}

static void note_placement(struct survey *survey, struct floor_placement placement, int32_t guards)
{
    const struct hexed_entry *entry = &survey->level->definitions[placement.definition].entry;
    const struct point block = floor_layout_block(placement.at);
    const bool is_enemy = entry->kind == HEXED_KIND_ENEMY;
    unsigned room = is_enemy ? ROOM_ENEMY : ROOM_OBJECT;
    if (!is_enemy && entry->solid) {
        grid_set(&survey->uses, placement.at, USE_OBSTACLE);
    } else if (grid_get(&survey->uses, placement.at) == USE_FREE) {
        grid_set(&survey->uses, placement.at, USE_TAKEN);
    }
    if (guards != 0 && placement.squad == guards) {
        survey->guards[survey->guard_count++] = placement.at;
        room |= ROOM_GUARD;
    }
    grid_set(&survey->rooms, block, (uint8_t)(grid_get(&survey->rooms, block) | room));
}

static void take_survey(struct survey *survey, int32_t guards)
{
    const struct floor_plan *plan = survey->plan;
    survey->uses = grid_copy(&plan->terrain);
    survey->rooms = grid_create(plan->terrain.width / FLOOR_BLOCK_SIDE + 1,
                                plan->terrain.height / FLOOR_BLOCK_SIDE + 1);
    for (size_t i = 0; i < grid_size(&survey->uses); i++) {
        survey->uses.cells[i] = (uint8_t)use_of_terrain(survey->level, plan->terrain.cells[i]);
    }
    grid_set(&survey->uses, plan->entry, USE_PASSAGE);
    grid_set(&survey->uses, plan->exit, USE_PASSAGE);
    for (size_t i = 0; i < plan->placement_count; i++) {
        note_placement(survey, plan->placements[i], guards);
    }
}

static enum use use_at(const struct survey *survey, struct point cell)
{
    return grid_contains(&survey->uses, cell) ? grid_get(&survey->uses, cell) : USE_WALL;
}

/* Counts the open neighbours of `cell` that a short walk round it reaches from `first`. */
static int32_t walk_round(const struct survey *survey, struct point cell, struct point first)
{
    bool seen[WINDOW][WINDOW] = {{false}};
    struct point queue[WINDOW * WINDOW] = {first};
    int32_t length = 1;
    int32_t reached = 0;
    seen[DETOUR][DETOUR] = true;
    seen[DETOUR + first.y - cell.y][DETOUR + first.x - cell.x] = true;
    for (int32_t i = 0; i < length; i++) {
        reached += point_distance(queue[i], cell) == 1;
        for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
            const struct point next = point_step(queue[i], side);
            const struct point away = {next.x - cell.x, next.y - cell.y};
            if (abs(away.x) <= DETOUR && abs(away.y) <= DETOUR &&
                !seen[DETOUR + away.y][DETOUR + away.x] && use_at(survey, next) < USE_WALL) {
                seen[DETOUR + away.y][DETOUR + away.x] = true;
                queue[length++] = next;
            }
        }
    }
    return reached;
}

/* Whether a cell can be filled: nothing beside it needs it, and any way through has a way round. */
static bool is_spare(const struct survey *survey, struct point cell)
{
    struct point open = cell;
    int32_t count = 0;
    for (enum direction side = 0; side < DIRECTION_COUNT; side++) {
        const enum use use = use_at(survey, point_step(cell, side));
        if (use == USE_PASSAGE || use == USE_OBSTACLE) {
            return false;
        }
        if (use != USE_WALL) {
            open = point_step(cell, side);
            count++;
        }
    }
    return walk_round(survey, cell, open) == count;
}

static int32_t rate_guarded(const struct survey *survey, struct point cell, unsigned room)
{
    int32_t nearest = 2 * HEXED_SIDE_LIMIT;
    for (int32_t i = 0; i < survey->guard_count; i++) {
        const int32_t distance = point_distance(cell, survey->guards[i]);
        nearest = distance < nearest ? distance : nearest;
    }
    const int32_t miss = nearest < NEAREST_GUARD    ? 1
                         : nearest > FARTHEST_GUARD ? nearest - FARTHEST_GUARD
                                                    : 0;
    return ((room & ROOM_GUARD) != 0 ? 2 * HEXED_SIDE_LIMIT : 0) - miss;
}

/* Higher is better. Each wish outweighs all those after it. */
static int32_t rate(const struct survey *survey, struct point cell)
{
    const struct point block = floor_layout_block(cell);
    const struct grid *blocks = &survey->layout->blocks;
    const unsigned room = grid_get(&survey->rooms, block);
    const unsigned place = grid_contains(blocks, block) ? grid_get(blocks, block) : 0;
    const struct hexed_definition *ground =
        &survey->level->definitions[grid_get(&survey->plan->terrain, cell)];
    const struct point inside = {cell.x % FLOOR_BLOCK_SIDE, cell.y % FLOOR_BLOCK_SIDE};
    const bool is_inside = !floor_block_is_edge(FLOOR_BLOCK_SIDE, inside);
    const bool is_plain =
        ground->effect_count == 0 && ground->shifted == HEXED_NONE && !ground->opaque;
    if (survey->guard_count > 0) {
        return 4 * rate_guarded(survey, cell, room) + 2 * is_inside + is_plain;
    }
    const bool wishes[] = {
        is_inside,
        (place & LAYOUT_ARENA) == 0,
        is_plain,
        (room & ROOM_ENEMY) == 0,
        (place & LAYOUT_ROUTE) == 0,
        (room & ROOM_OBJECT) == 0,
    };
    int32_t rating = 0;
    for (size_t i = 0; i < COUNT_OF(wishes); i++) {
        rating = 2 * rating + wishes[i];
    }
    return rating;
}

/* The index of one of the best cells that can be reached unharmed, or -1. */
static int32_t draw_cell(const struct survey *survey, struct random *random)
{
    struct grid bars = grid_copy(&survey->uses);
    for (size_t i = 0; i < grid_size(&bars); i++) {
        bars.cells[i] = bars.cells[i] >= USE_WALL;
    }
    struct path_finder *finder = path_finder_create();
    path_spread(finder, &(struct path_map){&bars, 1}, &survey->plan->entry, 1, PATH_UNLIMITED);
    struct floor_raffle raffle = {random, -1};
    int32_t best = INT32_MIN;
    for (size_t i = 0; i < grid_size(&bars); i++) {
        const struct point cell = grid_point(&bars, i);
        if (survey->uses.cells[i] != USE_FREE || path_distance(finder, cell) == PATH_NONE) {
            continue;
        }
        const int32_t rating = rate(survey, cell);
        if (rating < best || !is_spare(survey, cell)) {
            continue;
        }
        if (rating > best) {
            best = rating;
            raffle.total = 0;
        }
        floor_raffle_enter(&raffle, (int32_t)i, 1);
    }
    path_finder_destroy(finder);
    grid_free(&bars);
    return raffle.winner;
}

void floor_spot_place(const struct hexed_level *level, const struct floor_layout *layout,
                      int32_t object, int32_t guards, struct random *random,
                      struct floor_plan *plan)
{
    struct survey survey = {level, layout, plan};
    take_survey(&survey, guards);
    const int32_t cell = draw_cell(&survey, random);
    grid_free(&survey.rooms);
    grid_free(&survey.uses);
    if (cell >= 0) {
        floor_plan_place(plan, object, grid_point(&plan->terrain, (size_t)cell), 0);
    }
}
