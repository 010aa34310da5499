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
    const struct point hero = state->hero.at;
    const int32_t reach = hexed_clamp(sense(state), HEXED_RANGE_LIMIT, HEXED_SIDE_LIMIT);
    for (struct point cell = {0, hero.y - reach}; cell.y <= hero.y + reach; cell.y++) {
        for (cell.x = hero.x - reach; cell.x <= hero.x + reach; cell.x++) {
            if (hexed_cell_is(state, cell, CELL_ENEMY | CELL_LAIR)) {
                const unsigned lair = hexed_lair_is_at(state, cell) ? CELL_LAIR : 0U;
                const unsigned others = grid_get(&state->marks, cell) & ~(unsigned)CELL_LAIR;
                grid_set(&state->marks, cell, (uint8_t)(others | lair));
            }
        }
    }
}
