#include "game/hexed/play/enemy.h"
#include "game/hexed/play/ground.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum { GRID_COUNT = 4 };

static size_t floor_bytes(const struct hexed_state *state)
{
    return (size_t)state->enemy_room * sizeof *state->enemies +
           (size_t)state->object_room * sizeof *state->objects +
           GRID_COUNT * grid_size(&state->terrain);
}

static void point_into(struct hexed_state *state, void *block)
{
    state->enemies = block;
    state->objects = (void *)(state->enemies + state->enemy_room);
    state->terrain.cells = (uint8_t *)(state->objects + state->object_room);
    state->marks.cells = state->terrain.cells + grid_size(&state->terrain);
    state->open.cells = state->marks.cells + grid_size(&state->terrain);
    state->memory.cells = state->open.cells + grid_size(&state->terrain);
    if (state->finder == NULL) {
        state->finder = path_finder_create();
    }
}

void hexed_state_assign(struct hexed_state *target, const struct hexed_state *source)
{
    const size_t size = floor_bytes(source);
    struct path_finder *finder = target->finder;
    void *block = target->enemies;
    if (block != NULL && floor_bytes(target) == size) {
        memcpy(block, source->enemies, size);
    } else {
        free(block);
        block = memory_copy(source->enemies, size, 1);
    }
    *target = *source;
    target->finder = finder;
    point_into(target, block);
}

void hexed_state_release(struct hexed_state *state)
{
    free(state->enemies);
    path_finder_destroy(state->finder);
    state->enemies = NULL;
    state->finder = NULL;
}

void hexed_state_lay_floor(struct hexed_state *state, struct point size, int32_t enemies,
                           int32_t objects)
{
    free(state->enemies);
    state->terrain = (struct grid){size.x, size.y, NULL};
    state->marks = state->terrain;
    state->open = state->terrain;
    state->memory = state->terrain;
    state->enemy_count = 0;
    state->object_count = 0;
    state->timer_count = 0;
    state->enemy_room = enemies;
    state->object_room = objects;
    point_into(state, memory_allocate(floor_bytes(state), 1));
}

static void strip_cells(struct hexed_state *state)
{
    uint8_t rock = 0;
    for (int32_t i = state->level->first[HEXED_KIND_TERRAIN + 1] - 1; i >= 0; i--) {
        const struct hexed_definition *terrain = hexed_definition(state, i);
        rock = terrain->entry.solid && terrain->opaque ? (uint8_t)i : rock;
    }
    for (size_t i = 0; i < grid_size(&state->marks); i++) {
        if ((state->marks.cells[i] & CELL_SEEN) == 0) {
            state->terrain.cells[i] = rock;
            state->marks.cells[i] &= CELL_ENEMY;
            state->open.cells[i] =
                (state->open.cells[i] & BAR_BODY) | BAR_SOLID | BAR_OPAQUE | BAR_UNSEEN;
        }
    }
}

void hexed_state_strip(struct hexed_state *state)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy enemy = state->enemies[i];
        if (enemy.in_sight) {
            state->enemies[kept++] = enemy;
        } else {
            state->marks.cells[grid_index(&state->marks, enemy.at)] &= (uint8_t)~CELL_ENEMY;
            hexed_ground_refresh(state, enemy.at);
        }
    }
    state->enemy_count = kept;
    kept = 0;
    for (int32_t i = 0; i < state->object_count; i++) {
        if (hexed_cell_is(state, state->objects[i].at, CELL_SEEN)) {
            state->objects[kept++] = state->objects[i];
        }
    }
    state->object_count = kept;
    kept = 0;
    for (int32_t i = 0; i < state->timer_count; i++) {
        const struct hexed_timer timer = state->timers[i];
        if (hexed_cell_is(state, (struct point){timer.x, timer.y}, CELL_SEEN)) {
            state->timers[kept++] = timer;
        }
    }
    state->timer_count = kept;
    strip_cells(state);
    if (!hexed_cell_is(state, state->exit, CELL_SEEN)) {
        state->exit = (struct point){-1, -1};
    }
    state->seed = 0;
    state->random = random_stream(0, 0);
    state->stripped = true;
}

struct hexed_enemy *hexed_enemy_at(const struct hexed_state *state, struct point cell)
{
    const int32_t count = hexed_cell_is(state, cell, CELL_ENEMY) ? state->enemy_count : 0;
    for (int32_t i = 0; i < count; i++) {
        if (state->enemies[i].health > 0 && point_equal(state->enemies[i].at, cell)) {
            return &state->enemies[i];
        }
    }
    return NULL;
}

struct hexed_object *hexed_object_at(const struct hexed_state *state, struct point cell)
{
    const int32_t count = hexed_cell_is(state, cell, CELL_OBJECT) ? state->object_count : 0;
    for (int32_t i = 0; i < count; i++) {
        if (point_equal(state->objects[i].at, cell)) {
            return &state->objects[i];
        }
    }
    return NULL;
}

int32_t hexed_max_health(const struct hexed_state *state)
{
    return hexed_clamp(state->level->tuning.health + state->hero.vigour +
                           hexed_trait(state, TRAIT_HEALTH),
                       1, HEXED_NUMBER_LIMIT);
}

bool hexed_exit_is_open(const struct hexed_state *state)
{
    const int32_t reach = state->level->tuning.guard_distance;
    bool measured = false;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        if (hexed_has_quirk(state, enemy, QUIRK_BOSS)) {
            return false;
        }
        if (!enemy->awake || hexed_has_quirk(state, enemy, QUIRK_IMMORTAL) ||
            point_distance(enemy->at, state->exit) > reach) {
            continue;
        }
        if (!measured) {
            const struct path_map map = {&state->open, BAR_SOLID | BAR_HAZARD, NULL};
            path_spread(state->finder, &map, &state->exit, 1, reach - 1);
            measured = true;
        }
        if (hexed_steps_to(state, enemy->at) != PATH_NONE) {
            return false;
        }
    }
    return true;
}
