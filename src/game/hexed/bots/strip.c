#include "game/hexed/bots/strip.h"

#include "game/hexed/world/map.h"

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
            hexed_map_refresh(state, enemy.at);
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
