#include "game/hexed/play/price.h"

#include "game/hexed/play/check.h"
#include "game/hexed/world/hero.h"

static int32_t add_part(struct hexed_price *price, const struct hexed_definition *cause,
                        int32_t amount)
{
    if (price != NULL && (amount != 0 || price->count == 0) && price->count < HEXED_PRICE_PARTS) {
        price->parts[price->count].cause = cause == NULL ? NULL : &cause->entry;
        price->parts[price->count++].amount = amount;
    }
    return amount;
}

/* A base price and the trait that changes it. */
static int32_t add_modified(const struct hexed_state *state, struct hexed_price *price,
                            const struct hexed_definition *cause, int32_t base,
                            enum hexed_trait trait)
{
    add_part(price, cause, base);
    if (price != NULL) {
        const struct hexed_definition *carried[HEXED_PRICE_PARTS];
        const int32_t count = hexed_hero_carried(state, carried);
        for (int32_t i = 0; i < count; i++) {
            add_part(price, carried[i], hexed_hero_share(state, carried[i], trait));
        }
    }
    return base + hexed_trait(state, trait);
}

static int32_t price_move(const struct hexed_state *state, int32_t move, struct hexed_price *price)
{
    const struct hexed_definition *definition = hexed_definition(state, move);
    return add_modified(state, price, definition, definition->entry.cost,
                        definition->entry.weapon ? TRAIT_STRIKE_PRICE : TRAIT_USE_PRICE);
}

static int32_t price_step(const struct hexed_state *state, enum direction direction,
                          struct hexed_price *price)
{
    const struct point cell = point_step(state->hero.at, direction);
    if (hexed_has_foe(state, cell)) {
        return price_move(state, state->hero.weapon, price);
    }
    const int32_t total =
        add_modified(state, price, NULL, state->level->tuning.step_cost, TRAIT_STEP_PRICE);
    if (!grid_contains(&state->terrain, cell) || hexed_trait(state, TRAIT_SUREFOOT) > 0) {
        return total;
    }
    const struct hexed_definition *terrain = hexed_terrain_at(state, cell);
    return total + add_part(price, terrain, terrain->entry.cost);
}

/* The item, ability or object whose own price a command pays; HEXED_NONE for mere handling. */
static int32_t priced_thing(const struct hexed_state *state, const struct game_command *command)
{
    const int32_t slot = command->arguments[0];
    struct point cell;
    if (command->verb == HEXED_ABILITY) {
        return state->hero.active;
    }
    if (command->verb == HEXED_USE && slot >= 1 && slot <= state->hero.pack_count) {
        const int32_t item = state->hero.pack[slot - 1];
        return hexed_definition(state, item)->entry.weapon ? HEXED_NONE : item;
    }
    if (command->verb == HEXED_INTERACT && hexed_interaction(state, command, &cell) == NULL) {
        const int32_t kind = hexed_object_at(state, cell)->kind;
        const struct hexed_entry *entry = &hexed_definition(state, kind)->entry;
        return entry->kind == HEXED_KIND_OBJECT && entry->cost > 0 ? kind : HEXED_NONE;
    }
    return HEXED_NONE;
}

static int32_t price_plain(const struct hexed_state *state, const struct game_command *command,
                           struct hexed_price *price)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    switch (command->verb) {
    case HEXED_MOVE:
        return price_step(state, (enum direction)command->arguments[0], price);
    case HEXED_WAIT:
        return add_modified(state, price, NULL, tuning->wait_cost, TRAIT_WAIT_PRICE);
    case HEXED_STRIKE:
        return price_move(state, state->hero.weapon, price);
    case HEXED_SHOVE:
        return add_modified(state, price, NULL, tuning->shove_cost, TRAIT_SHOVE_PRICE);
    default:
        break;
    }
    const int32_t thing = priced_thing(state, command);
    if (thing == HEXED_NONE) {
        return add_part(price, NULL, tuning->handle_cost);
    }
    const struct hexed_definition *definition = hexed_definition(state, thing);
    return command->verb == HEXED_INTERACT ? add_part(price, definition, definition->entry.cost)
                                           : price_move(state, thing, price);
}

int32_t hexed_price_settle(struct turn *turn, const struct game_command *command,
                           struct hexed_price *bill)
{
    struct hexed_hero *hero = &turn->state->hero;
    const int32_t plain =
        hexed_clamp(price_plain(turn->state, command, bill), 1, HEXED_PRICE_LIMIT);
    const int32_t price = hexed_clamp(plain + hero->surcharge, 1, HEXED_PRICE_LIMIT);
    /* A delay is paid off at once. A hurry lasts until it has all been used. */
    hero->surcharge = hero->surcharge > 0 ? 0 : hero->surcharge + plain - price;
    add_part(bill, NULL, price - plain);
    return price;
}
