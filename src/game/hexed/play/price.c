#include "game/hexed/play/price.h"

#include "game/hexed/fight/occasion.h"
#include "game/hexed/fight/trigger.h"
#include "game/hexed/play/check.h"
#include "game/hexed/world/hero.h"

/* A base price and the trait that changes it. */
static int32_t add_modified(const struct hexed_state *state, struct hexed_price *bill,
                            const struct hexed_definition *cause, int32_t base,
                            enum hexed_trait trait)
{
    hexed_bill_add(bill, cause, base);
    if (bill != NULL) {
        struct carried carried[HEXED_CARRIED_LIMIT];
        const int32_t count = hexed_hero_carried(state, carried);
        for (int32_t i = 0; i < count; i++) {
            hexed_bill_add(bill, carried[i].definition, hexed_hero_share(carried[i], trait));
        }
    }
    return hexed_modify(state, trait, base);
}

static int32_t price_move(const struct hexed_state *state, int32_t move, struct hexed_price *bill)
{
    const struct hexed_definition *definition = hexed_definition(state, move);
    return add_modified(state, bill, definition, definition->entry.cost,
                        definition->entry.weapon ? TRAIT_STRIKE_PRICE : TRAIT_USE_PRICE);
}

static int32_t price_step(const struct hexed_state *state, enum direction direction,
                          struct hexed_price *bill)
{
    const struct point cell = point_step(state->hero.at, direction);
    const int32_t total =
        add_modified(state, bill, NULL, state->level->tuning.step_cost, TRAIT_STEP_PRICE);
    if (!grid_contains(&state->terrain, cell)) {
        return total;
    }
    const struct hexed_definition *terrain = hexed_terrain_at(state, cell);
    return total +
           hexed_bill_add(bill, terrain, hexed_modify(state, TRAIT_SUREFOOT, terrain->entry.cost));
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
                           struct hexed_price *bill)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    switch (hexed_price_verb(state, command)) {
    case HEXED_MOVE:
        return price_step(state, (enum direction)command->arguments[0], bill);
    case HEXED_WAIT:
        return add_modified(state, bill, NULL, tuning->wait_cost, TRAIT_WAIT_PRICE);
    case HEXED_STRIKE:
        return price_move(state, state->hero.weapon, bill);
    case HEXED_SHOVE:
        return add_modified(state, bill, NULL, tuning->shove_cost, TRAIT_SHOVE_PRICE);
    default:
        break;
    }
    const int32_t thing = priced_thing(state, command);
    if (thing == HEXED_NONE) {
        return hexed_bill_add(bill, NULL, tuning->handle_cost);
    }
    const struct hexed_definition *definition = hexed_definition(state, thing);
    return command->verb == HEXED_INTERACT
               ? hexed_bill_add(bill, definition, definition->entry.cost)
               : price_move(state, thing, bill);
}

enum hexed_verb hexed_price_verb(const struct hexed_state *state,
                                 const struct game_command *command)
{
    const bool strikes =
        command->verb == HEXED_MOVE &&
        hexed_has_foe(state, point_step(state->hero.at, (enum direction)command->arguments[0]));
    return strikes ? HEXED_STRIKE : (enum hexed_verb)command->verb;
}

/* Enemies have their say first. None of them can make an action free. */
static int32_t haggle(struct turn *turn, struct hexed_price *bill)
{
    const struct hexed_state *state = turn->state;
    int32_t price = turn->price;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        price = hexed_trigger(turn, &state->enemies[i],
                              (struct occasion){MOMENT_PAY, .amount = price, .bill = bill});
    }
    return price + hexed_bill_add(bill, NULL, price == 0);
}

void hexed_price_settle(struct turn *turn, const struct game_command *command,
                        struct hexed_price *bill)
{
    struct hexed_hero *hero = &turn->state->hero;
    const int32_t plain =
        hexed_clamp(price_plain(turn->state, command, bill), 1, HEXED_PRICE_LIMIT);
    const int32_t price = hexed_clamp(plain + hero->surcharge, 1, HEXED_PRICE_LIMIT);
    /* A delay is paid off at once. A hurry lasts until it has all been used. */
    hero->surcharge = hero->surcharge > 0 ? 0 : hero->surcharge + plain - price;
    hexed_bill_add(bill, NULL, price - plain);
    turn->verb = hexed_price_verb(turn->state, command);
    turn->price = price;
    const int32_t asked = haggle(turn, bill);
    turn->price = asked;
    turn->price =
        hexed_trigger(turn, NULL, (struct occasion){MOMENT_PAY, .amount = asked, .bill = bill});
    const bool heeded =
        hexed_trigger_heeds(turn->state, NULL, MOMENT_PAY) || turn->state->level->enemies_haggle;
    hero->last_price = heeded ? asked : 0;
}
