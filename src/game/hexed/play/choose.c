#include "game/hexed/play/choose.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/play/arrival.h"
#include "game/hexed/play/run.h"
#include "game/hexed/world/choice.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/shape.h"

#include <string.h>

/* A hex is chosen after the floor is laid, so the floor is set up again with the new traits. */
static void take_hex(struct turn *turn, int16_t hex)
{
    struct hexed_state *state = turn->state;
    struct hexed_hero *hero = &state->hero;
    hexed_choice_close(state);
    if (hexed_hero_hex_room(state) == 0) {
        hexed_choice_open(turn, HEXED_CHOICE_SHED, (struct point){0});
        state->pending.offers[0] = hex;
        return;
    }
    hero->hexes[hero->hex_count++] = (struct hexed_hex){.kind = hex};
    hexed_report_thing(turn, HEXED_EVENT_CHOSE, hex);
    hexed_hero_refresh(turn);
    hexed_arrival_prepare(turn);
    hexed_arrival_open(turn);
}

static void shed_hex(struct turn *turn, int16_t hex)
{
    struct hexed_hero *hero = &turn->state->hero;
    int32_t index = 0;
    while (hero->hexes[index].kind != hex) {
        index++;
    }
    hexed_report_thing(turn, HEXED_EVENT_SHED, hex);
    hero->hex_count--;
    memmove(&hero->hexes[index], &hero->hexes[index + 1],
            (size_t)(hero->hex_count - index) * sizeof *hero->hexes);
    /* Where places come and go with traits, another hex may have to go before one is taken. */
    if (turn->state->level->tuning.hexes_stay) {
        hexed_hero_refresh(turn);
    }
    take_hex(turn, turn->state->pending.offers[0]);
}

static void buy(struct turn *turn, int16_t ware)
{
    struct hexed_object *shop = hexed_object_at(turn->state, turn->state->pending.at);
    int32_t shelf = 0;
    while (shelf < HEXED_WARE_LIMIT - 1 && shop->wares[shelf] != ware) {
        shelf++;
    }
    for (; shelf < HEXED_WARE_LIMIT - 1; shelf++) {
        shop->wares[shelf] = shop->wares[shelf + 1];
    }
    shop->wares[shelf] = HEXED_NONE;
    hexed_hero_receive(turn, ware, shop->at);
    hexed_hero_achieve(turn, DEED_PURCHASES, 1);
}

/* A swap goes back to the shop that it came from, and a floor begins without its hex. */
static void leave(struct turn *turn)
{
    const struct hexed_pending pending = turn->state->pending;
    hexed_choice_close(turn->state);
    if (pending.ware != HEXED_NONE) {
        hexed_choice_open(turn, HEXED_CHOICE_SHOP, pending.at);
    } else if (pending.kind == HEXED_CHOICE_HEX) {
        hexed_report(turn, (struct game_event){HEXED_EVENT_REFUSED});
        hexed_arrival_open(turn);
    }
}

static void swap(struct turn *turn, int32_t slot)
{
    const struct hexed_pending *pending = &turn->state->pending;
    if (pending->ware != HEXED_NONE) {
        hexed_pack_drop(turn, slot);
        buy(turn, pending->ware);
    } else {
        hexed_pack_swap(turn, slot, hexed_object_at(turn->state, pending->at));
    }
    leave(turn);
}

static void bargain(struct turn *turn, int16_t offer)
{
    struct hexed_state *state = turn->state;
    struct hexed_object *object = hexed_object_at(state, state->pending.at);
    const struct hexed_definition *speaker = hexed_definition(state, object->kind);
    object->spent = speaker->once;
    hexed_choice_close(state);
    hexed_report_thing(turn, HEXED_EVENT_USED, offer);
    hexed_perform(turn, &(struct blow){hexed_definition(state, offer), speaker, NULL,
                                       state->hero.at, object->at});
}

static void inherit(struct turn *turn, int16_t place)
{
    struct hexed_state *state = turn->state;
    struct hexed_hero *hero = &state->hero;
    const enum hexed_choice kind = state->pending.kind;
    const bool undone = place == hero->tier;
    if (kind == HEXED_CHOICE_TIER) {
        hero->tier = (int16_t)(undone ? HEXED_NONE : place);
    } else {
        *(kind == HEXED_CHOICE_PASSIVE ? &hero->passive : &hero->active) = place;
    }
    hexed_choice_close(state);
    hexed_report_thing(turn, undone ? HEXED_EVENT_SHED : HEXED_EVENT_CHOSE, place);
    hexed_hero_refresh(turn);
}

static void become(struct turn *turn, int16_t who)
{
    hexed_choice_close(turn->state);
    if (who != turn->state->hero.who) {
        hexed_hero_become(turn->state, who);
    }
    hexed_report_thing(turn, HEXED_EVENT_CHOSE, who);
    hexed_hero_refresh(turn);
}

static void take_relic(struct turn *turn, int16_t relic)
{
    hexed_choice_close(turn->state);
    hexed_hero_receive(turn, relic, turn->state->hero.at);
}

static void improve(struct turn *turn, int16_t weapon)
{
    struct hexed_state *state = turn->state;
    struct hexed_object *smith = hexed_choice_speaker(state);
    hexed_choice_close(state);
    state->hero.weapon = weapon;
    hexed_report_thing(turn, HEXED_EVENT_WIELDED, weapon);
    hexed_hero_refresh(turn);
    if (smith != NULL) {
        smith->spent = hexed_definition(state, smith->kind)->once;
        hexed_hero_achieve(turn, DEED_PURCHASES, 1);
    }
}

static void empty_cache(struct turn *turn, int16_t prize)
{
    struct hexed_object *cache = hexed_choice_speaker(turn->state);
    cache->wares[0] = HEXED_NONE;
    cache->spent = true;
    hexed_choice_close(turn->state);
    hexed_hero_achieve(turn, DEED_VAULTS, hexed_definition(turn->state, cache->kind)->lasts > 0);
    hexed_hero_receive(turn, prize, cache->at);
}

/* By enum hexed_choice. A swap and a route go by their number instead. */
static void (*const takers[])(struct turn *turn, int16_t place) = {
    [HEXED_CHOICE_HEX] = take_hex,      [HEXED_CHOICE_SHED] = shed_hex,
    [HEXED_CHOICE_SHOP] = buy,          [HEXED_CHOICE_OFFER] = bargain,
    [HEXED_CHOICE_PASSIVE] = inherit,   [HEXED_CHOICE_ACTIVE] = inherit,
    [HEXED_CHOICE_TIER] = inherit,      [HEXED_CHOICE_HERO] = become,
    [HEXED_CHOICE_RELIC] = take_relic,  [HEXED_CHOICE_SMITH] = improve,
    [HEXED_CHOICE_CACHE] = empty_cache, [HEXED_CHOICE_ENDING] = hexed_run_end,
};

void hexed_choose(struct turn *turn, int32_t number)
{
    struct hexed_state *state = turn->state;
    const enum hexed_choice choice = state->pending.kind;
    struct hexed_option option;
    hexed_option_at(state, number - 1, &option);
    const int16_t place = hexed_place_of(state, option.entry);
    hexed_hero_kindle(turn, -option.candle);
    if (place == HEXED_NONE) {
        leave(turn);
        return;
    }
    if (option.needs_room && hexed_pack_needs_swap(state, (struct pile){place, 1})) {
        hexed_choice_open(turn, HEXED_CHOICE_SWAP, state->pending.at);
        state->pending.ware = place;
        return;
    }
    const int32_t bought = state->pending.ware != HEXED_NONE ? state->pending.ware : place;
    hexed_hero_pay(turn, -option.price, hexed_entry_of(state, bought)->id);
    if (choice == HEXED_CHOICE_SWAP) {
        swap(turn, number - 1);
    } else if (choice == HEXED_CHOICE_ROUTE) {
        hexed_run_take_route(turn, number - 1);
    } else {
        takers[choice](turn, place);
    }
}
