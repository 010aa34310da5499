#include "game/hexed/world/lair.h"

static int32_t sense(const struct hexed_state *state)
{
    return hexed_modify(state, TRAIT_SENSE, 0);
}

static bool stays_put(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    return enemy != NULL && enemy->in_sight && !hexed_has_quirk(state, enemy, QUIRK_IMMORTAL) &&
           (!enemy->awake || hexed_definition(state, enemy->kind)->gait == GAIT_STILL);
}

bool hexed_lair_is_at(const struct hexed_state *state, struct point cell)
{
    if (!hexed_cell_is(state, cell, CELL_ENEMY | CELL_LAIR)) {
        return false;
    }
    const bool perceived = hexed_cell_is(state, cell, CELL_VISIBLE) ||
                           point_distance(cell, state->hero.at) <= sense(state);
    return stays_put(state, hexed_enemy_at(state, cell)) ||
           (!perceived && hexed_cell_is(state, cell, CELL_LAIR));
}

void hexed_lair_remember(struct hexed_state *state)
{
    /* The first rules remember nobody, and a bot that looks ahead takes no journeys. */
    if (hexed_has_first_rules(state) || state->stripped) {
        return;
    }
    const int32_t reach = hexed_clamp(sense(state), HEXED_RANGE_LIMIT, HEXED_SIDE_LIMIT);
    const struct grid marks = state->marks;
    const struct box box = hexed_box_around(&marks, state->hero.at, reach);
    for (struct point cell = box.low; cell.y <= box.high.y; cell.y++) {
        for (cell.x = box.low.x; cell.x <= box.high.x; cell.x++) {
            const unsigned old = grid_get(&marks, cell);
            if ((old & (CELL_ENEMY | CELL_LAIR)) != 0) {
                const unsigned lair = hexed_lair_is_at(state, cell) ? CELL_LAIR : 0U;
                grid_set(&state->marks, cell, (uint8_t)((old & ~(unsigned)CELL_LAIR) | lair));
            }
        }
    }
}
