#include "game/hexed/state.h"

#include "game/hexed/world/query.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum { GRID_COUNT = 4 };

static size_t counts_bytes(const struct hexed_state *state)
{
    return (size_t)state->level->counts_count * sizeof *state->counts;
}

static size_t floor_bytes(const struct hexed_state *state)
{
    return (size_t)state->enemy_room * sizeof *state->enemies +
           (size_t)state->object_room * sizeof *state->objects + counts_bytes(state) +
           GRID_COUNT * grid_size(&state->terrain);
}

static void point_into(struct hexed_state *state, void *block)
{
    state->enemies = block;
    state->objects = (void *)(state->enemies + state->enemy_room);
    state->counts = (void *)(state->objects + state->object_room);
    state->terrain.cells = (uint8_t *)state->counts + counts_bytes(state);
    state->marks.cells = state->terrain.cells + grid_size(&state->terrain);
    state->open.cells = state->marks.cells + grid_size(&state->terrain);
    state->memory.cells = state->open.cells + grid_size(&state->terrain);
    if (state->finder == NULL) {
        state->finder = path_finder_create();
    }
}

struct hexed_state *hexed_state_create(const struct hexed_level *level)
{
    struct hexed_state *state = memory_allocate(1, sizeof *state);
    *state = (struct hexed_state){
        .level = level,
        .killer = HEXED_NONE,
        .blow = HEXED_NONE,
        .region = -1,
        .ending = HEXED_NONE,
        .keepsake = HEXED_NONE,
        .hero = {.who = HEXED_NONE,
                 .weapon = HEXED_NONE,
                 .passive = HEXED_NONE,
                 .active = HEXED_NONE,
                 .tier = HEXED_NONE},
    };
    hexed_clear_places(state->features, COUNT_OF(state->features));
    hexed_clear_places(state->last_hexes, COUNT_OF(state->last_hexes));
    hexed_clear_places(state->last_relics, COUNT_OF(state->last_relics));
    hexed_clear_places(state->freed, COUNT_OF(state->freed));
    return state;
}

void hexed_state_assign(struct hexed_state *target, const struct hexed_state *source)
{
    const size_t size = floor_bytes(source);
    struct path_finder *finder = target->finder;
    void *block = target->enemies;
    if (block != NULL && target->level == source->level && floor_bytes(target) == size) {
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
    void *old_block = state->enemies;
    const struct hexed_counts *old_counts = state->counts;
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
    if (old_block != NULL) {
        memcpy(state->counts, old_counts, counts_bytes(state));
    }
    free(old_block);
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
