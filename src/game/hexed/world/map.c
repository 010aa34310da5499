#include "game/hexed/world/map.h"

enum { SEARCH_RADIUS = 3 };

void hexed_map_refresh(struct hexed_state *state, struct point cell)
{
    const struct hexed_definition *terrain = hexed_terrain_at(state, cell);
    const unsigned marks = grid_get(&state->marks, cell);
    const bool solid =
        terrain->entry.solid || (marks & CELL_STANDING) != 0 || point_equal(cell, state->exit);
    unsigned bars = solid ? BAR_SOLID : 0U;
    bars |= !terrain->entry.solid && !terrain->entry.walkable ? BAR_HAZARD : 0U;
    bars |= terrain->opaque ? BAR_OPAQUE : 0U;
    bars |= (marks & CELL_SEEN) == 0 ? BAR_UNSEEN : 0U;
    bars |= (marks & CELL_ENEMY) != 0 ? BAR_BODY : 0U;
    grid_set(&state->open, cell, (uint8_t)bars);
}

void hexed_map_mark_enemy(struct hexed_state *state, struct point cell, bool present)
{
    const size_t index = grid_index(&state->marks, cell);
    state->marks.cells[index] &= (uint8_t)~CELL_ENEMY;
    state->open.cells[index] &= (uint8_t)~BAR_BODY;
    if (present) {
        state->marks.cells[index] |= CELL_ENEMY;
        state->open.cells[index] |= BAR_BODY;
    }
}

void hexed_map_mark_object(struct hexed_state *state, const struct hexed_object *object)
{
    const bool solid = hexed_definition(state, object->kind)->entry.solid;
    state->marks.cells[grid_index(&state->marks, object->at)] |=
        solid ? CELL_OBJECT | CELL_STANDING : CELL_OBJECT;
    hexed_map_refresh(state, object->at);
}

bool hexed_map_find_room(const struct hexed_state *state, struct point near, unsigned taken,
                         struct point *cell)
{
    const struct path_map map = {&state->open, BAR_SOLID | BAR_HAZARD, NULL};
    path_spread(state->finder, &map, &near, 1, SEARCH_RADIUS);
    for (size_t i = 0; i < path_visited_count(state->finder); i++) {
        *cell = path_visited(state->finder, i);
        if (path_is_open(&map, *cell) && !hexed_cell_is(state, *cell, taken) &&
            ((taken & CELL_ENEMY) == 0 || !point_equal(*cell, state->hero.at))) {
            return true;
        }
    }
    return false;
}

int32_t hexed_map_steps_to(const struct hexed_state *state, struct point cell)
{
    int32_t least = PATH_NONE;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int32_t steps = path_distance(state->finder, point_step(cell, direction));
        if (steps != PATH_NONE && (least == PATH_NONE || steps + 1 < least)) {
            least = steps + 1;
        }
    }
    return least;
}

bool hexed_map_borders_the_unseen(const struct hexed_state *state, struct point cell)
{
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (hexed_is_unseen(state, point_step(cell, direction))) {
            return true;
        }
    }
    return false;
}

bool hexed_map_has_boss(const struct hexed_state *state)
{
    for (int32_t i = 0; i < state->enemy_count; i++) {
        if (hexed_has_quirk(state, &state->enemies[i], QUIRK_BOSS)) {
            return true;
        }
    }
    return false;
}

bool hexed_map_exit_is_open(const struct hexed_state *state)
{
    if (hexed_map_has_boss(state)) {
        return false;
    }
    const int32_t reach = state->level->tuning.guard_distance;
    bool measured = false;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        if (!enemy->awake || hexed_has_quirk(state, enemy, QUIRK_IMMORTAL) ||
            point_distance(enemy->at, state->exit) > reach) {
            continue;
        }
        if (!measured) {
            const struct path_map map = {&state->open, BAR_SOLID | BAR_HAZARD, NULL};
            path_spread(state->finder, &map, &state->exit, 1, reach - 1);
            measured = true;
        }
        if (hexed_map_steps_to(state, enemy->at) != PATH_NONE) {
            return false;
        }
    }
    return true;
}
