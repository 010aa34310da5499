/* Small questions about a state, which all parts of the rules ask. */
#ifndef GAME_HEXED_WORLD_QUERY_H
#define GAME_HEXED_WORLD_QUERY_H

#include "game/hexed/state.h"

/* `value`, held within a range. */
static inline int32_t hexed_clamp(int64_t value, int32_t low, int32_t high)
{
    return value < low ? low : (int32_t)(value > high ? high : value);
}

/* The cells from one corner to another, both included. */
struct box {
    struct point low;
    struct point high;
};

/* The part of a square that is on a grid. */
static inline struct box hexed_box_around(const struct grid *grid, struct point centre,
                                          int32_t radius)
{
    return (struct box){{hexed_clamp(centre.x - radius, 0, grid->width - 1),
                         hexed_clamp(centre.y - radius, 0, grid->height - 1)},
                        {hexed_clamp(centre.x + radius, 0, grid->width - 1),
                         hexed_clamp(centre.y + radius, 0, grid->height - 1)}};
}

/* `value` with `percent` more, or less; never negative. */
static inline int32_t hexed_scale(int32_t value, int32_t percent)
{
    return hexed_clamp((int64_t)value * (100 + percent) / 100, 0, HEXED_TOTAL_LIMIT);
}

/* A number as a trait, summed over all that the hero carries, changes it. */
static inline int32_t hexed_modify(const struct hexed_state *state, enum hexed_trait trait,
                                   int32_t number)
{
    const struct hexed_trait_rule *rule = &hexed_trait_rules[trait];
    const int32_t sum = state->hero.traits.of[trait];
    if (rule->modifier == MODIFIER_PERCENT) {
        number = hexed_scale(number, sum);
    } else if (rule->modifier == MODIFIER_CANCEL) {
        number = sum > 0 ? 0 : number;
    } else {
        number += rule->modifier == MODIFIER_ADD ? sum : -sum;
    }
    return rule->high == 0 ? number : hexed_clamp(number, rule->low, rule->high);
}

/* What a step on plain ground costs the hero, before any trigger has its say. */
static inline int32_t hexed_step_price(const struct hexed_state *state)
{
    return hexed_clamp(hexed_modify(state, TRAIT_STEP_PRICE, state->level->tuning.step_cost), 1,
                       HEXED_PRICE_LIMIT);
}

/* The place of a definition in its level. */
static inline int16_t hexed_place(const struct hexed_state *state,
                                  const struct hexed_definition *definition)
{
    return (int16_t)(definition == NULL ? HEXED_NONE : definition - state->level->definitions);
}

/* The same for an entry. */
static inline int16_t hexed_place_of(const struct hexed_state *state,
                                     const struct hexed_entry *entry)
{
    return hexed_place(state, (const struct hexed_definition *)entry);
}

/* Whether a list of places has this one. */
static inline bool hexed_is_among(const int16_t *places, int32_t count, int32_t place)
{
    while (count > 0 && places[count - 1] != place) {
        count--;
    }
    return count > 0;
}

/* Fills a list of places with HEXED_NONE. */
static inline void hexed_clear_places(int16_t *places, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        places[i] = HEXED_NONE;
    }
}

/* The entry at a place; NULL for HEXED_NONE. */
static inline const struct hexed_entry *hexed_entry_of(const struct hexed_state *state,
                                                       int32_t place)
{
    return place == HEXED_NONE ? NULL : &hexed_definition(state, place)->entry;
}

/* Whether a body is an enemy with one of these quirks. */
static inline bool hexed_has_quirk(const struct hexed_state *state, const struct hexed_enemy *body,
                                   uint32_t quirks)
{
    if (body == NULL) {
        return false;
    }
    const uint32_t marked =
        body->mark == HEXED_NONE ? 0 : hexed_definition(state, body->mark)->quirks;
    return ((hexed_definition(state, body->kind)->quirks | marked) & quirks) != 0;
}

/* Whether a cell is off the floor or has one of these BAR_ bits. */
static inline bool hexed_is_barred(const struct hexed_state *state, struct point cell,
                                   unsigned bits)
{
    return !grid_contains(&state->open, cell) || (grid_get(&state->open, cell) & bits) != 0;
}

/* Whether a cell is on the floor and has not been seen. */
static inline bool hexed_is_unseen(const struct hexed_state *state, struct point cell)
{
    return grid_contains(&state->marks, cell) && (grid_get(&state->marks, cell) & CELL_SEEN) == 0;
}

/* Whether the hero or an enemy stands on a cell. */
static inline bool hexed_is_occupied(const struct hexed_state *state, struct point cell)
{
    return hexed_cell_is(state, cell, CELL_ENEMY) || point_equal(cell, state->hero.at);
}

/* Whether moving into a cell is a strike. What cannot be killed is walked through instead. */
static inline bool hexed_has_foe(const struct hexed_state *state, struct point cell)
{
    return hexed_cell_is(state, cell, CELL_ENEMY) &&
           !hexed_has_quirk(state, hexed_enemy_at(state, cell), QUIRK_IMMORTAL);
}

/* Where a body stands. */
static inline struct point hexed_body_cell(const struct hexed_state *state,
                                           const struct hexed_enemy *body)
{
    return body == NULL ? state->hero.at : body->at;
}

/* Whether a body is alive. */
static inline bool hexed_body_lives(const struct hexed_state *state, const struct hexed_enemy *body)
{
    return (body == NULL ? state->hero.health : body->health) > 0;
}

/* The action that an enemy has announced, or NULL. */
static inline const struct hexed_definition *hexed_enemy_action(const struct hexed_state *state,
                                                                const struct hexed_enemy *enemy)
{
    if (enemy->intent < 0) {
        return NULL;
    }
    return hexed_definition(state, hexed_definition(state, enemy->kind)->actions[enemy->intent]);
}

/* Whether a definition is among those met or inherited. */
static inline bool hexed_is_known(const struct hexed_state *state, int32_t place)
{
    return (state->known[place / 8] >> place % 8 & 1) != 0;
}

/* Puts it among them. */
static inline void hexed_learn(struct hexed_state *state, int32_t place)
{
    state->known[place / 8] |= (uint8_t)(1U << place % 8);
}

#endif
