#include "game/hexed/world/strip.h"

#include "game/hexed/world/map.h"

static void strip_cells(struct hexed_state *state)
{
    uint8_t rock = 0;
    for (int32_t i = state->level->first[HEXED_KIND_TERRAIN + 1] - 1; i >= 0; i--) {
        const struct hexed_definition *terrain = hexed_definition(state, i);
        rock = terrain->entry.solid && terrain->opaque ? (uint8_t)i : rock;
    }
    for (size_t i = 0, size = grid_size(&state->marks); i < size; i++) {
        if ((state->marks.cells[i] & CELL_SEEN) == 0) {
            state->terrain.cells[i] = rock;
            state->marks.cells[i] &= CELL_ENEMY;
            state->open.cells[i] =
                (state->open.cells[i] & BAR_BODY) | BAR_SOLID | BAR_OPAQUE | BAR_UNSEEN;
        } else if (state->terrain.cells[i] != state->memory.cells[i]) {
            state->terrain.cells[i] = state->memory.cells[i];
            hexed_map_refresh(state, grid_point(&state->marks, i));
        }
    }
}

/* A shop shows its wares only to a customer. */
static void strip_wares(const struct hexed_state *state, struct hexed_object *object)
{
    const bool open =
        state->pending.kind != HEXED_CHOICE_NONE && point_equal(state->pending.at, object->at);
    if (!open && hexed_definition(state, object->kind)->role == ROLE_SHOP) {
        hexed_clear_places(object->wares, HEXED_WARE_LIMIT);
    }
}

static void strip_enemies(struct hexed_state *state)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy enemy = state->enemies[i];
        if (enemy.in_sight) {
            state->enemies[kept++] = enemy;
        } else {
            hexed_map_mark_enemy(state, enemy.at, false);
        }
    }
    state->enemy_count = kept;
}

static void strip_objects(struct hexed_state *state)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < state->object_count; i++) {
        if (hexed_cell_is(state, state->objects[i].at, CELL_SEEN)) {
            strip_wares(state, &state->objects[i]);
            state->objects[kept++] = state->objects[i];
        }
    }
    state->object_count = kept;
}

static void strip_timers(struct hexed_state *state)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < state->timer_count; i++) {
        const struct hexed_timer timer = state->timers[i];
        const struct point cell = {timer.x, timer.y};
        if (hexed_cell_is(state, cell, CELL_SEEN) &&
            grid_get(&state->terrain, cell) == grid_get(&state->memory, cell)) {
            state->timers[kept++] = timer;
        }
    }
    state->timer_count = kept;
}

void hexed_state_strip(struct hexed_state *state)
{
    strip_enemies(state);
    strip_objects(state);
    strip_timers(state);
    strip_cells(state);
    if (!hexed_cell_is(state, state->exit, CELL_SEEN)) {
        state->exit = (struct point){-1, -1};
    }
    state->corpse_floor = 0;
    state->keepsake = HEXED_NONE;
    state->seed = 0;
    state->random = random_stream(0, 0);
    state->stripped = true;
}
