#include "game/hexed/play/choose.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/play/run.h"
#include "game/hexed/world/choice.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/shape.h"

#include <string.h>

static void report_chosen(struct turn *turn, enum hexed_event type, int32_t place)
{
    hexed_report(turn, (struct game_event){(int32_t)type, .to = turn->state->hero.at,
                                           .kind = hexed_definition(turn->state, place)->entry.id});
}

/* A hex is chosen after the floor is laid, so the floor is set up again with the new traits. */
static void take_hex(struct turn *turn, int16_t hex)
{
    struct hexed_state *state = turn->state;
    struct hexed_hero *hero = &state->hero;
    hexed_choice_close(state);
    if (hero->hex_count == state->level->tuning.hex_limit) {
        hexed_choice_open(turn, HEXED_CHOICE_SHED, (struct point){0});
        state->pending.hexes[0] = hex;
        return;
    }
    hero->hexes[hero->hex_count++] = (struct hexed_hex){.kind = hex};
    report_chosen(turn, HEXED_EVENT_CHOSE, hex);
    hexed_hero_refresh(turn);
    hexed_run_begin_floor(turn);
    hexed_run_open_floor(turn);
}

static void shed_hex(struct turn *turn, int32_t index)
{
    struct hexed_hero *hero = &turn->state->hero;
    report_chosen(turn, HEXED_EVENT_SHED, hero->hexes[index].kind);
    hero->hex_count--;
    memmove(&hero->hexes[index], &hero->hexes[index + 1],
            (size_t)(hero->hex_count - index) * sizeof *hero->hexes);
    take_hex(turn, turn->state->pending.hexes[0]);
}

static void buy(struct turn *turn, int16_t item)
{
    struct hexed_object *shop = hexed_object_at(turn->state, turn->state->pending.at);
    int32_t shelf = 0;
    while (shelf < HEXED_WARE_LIMIT - 1 && shop->wares[shelf] != item) {
        shelf++;
    }
    for (; shelf < HEXED_WARE_LIMIT - 1; shelf++) {
        shop->wares[shelf] = shop->wares[shelf + 1];
    }
    shop->wares[shelf] = HEXED_NONE;
    hexed_pack_give(turn, (struct pile){item, 1}, shop->at);
    hexed_hero_achieve(turn, DEED_PURCHASES, 1);
}

/* A swap goes back to the shop that it came from. Any other choice just ends. */
static void leave(struct turn *turn)
{
    const struct hexed_pending pending = turn->state->pending;
    hexed_choice_close(turn->state);
    if (pending.ware != HEXED_NONE) {
        hexed_choice_open(turn, HEXED_CHOICE_SHOP, pending.at);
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
    report_chosen(turn, HEXED_EVENT_USED, offer);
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
    report_chosen(turn, undone ? HEXED_EVENT_SHED : HEXED_EVENT_CHOSE, place);
    hexed_hero_refresh(turn);
}

void hexed_choose(struct turn *turn, int32_t number)
{
    struct hexed_state *state = turn->state;
    struct hexed_option option;
    hexed_option_at(state, number - 1, &option);
    if (option.entry == NULL) {
        leave(turn);
        return;
    }
    const int16_t place = hexed_place(state, (const struct hexed_definition *)option.entry);
    if (option.needs_room && hexed_pack_needs_swap(state, (struct pile){place, 1})) {
        hexed_choice_open(turn, HEXED_CHOICE_SWAP, state->pending.at);
        state->pending.ware = place;
        return;
    }
    const int32_t bought = state->pending.ware != HEXED_NONE ? state->pending.ware : place;
    hexed_hero_pay(turn, -option.price, hexed_entry_of(state, bought)->id);
    switch (state->pending.kind) {
    case HEXED_CHOICE_HEX:
        take_hex(turn, place);
        break;
    case HEXED_CHOICE_SHED:
        shed_hex(turn, number - 1);
        break;
    case HEXED_CHOICE_SHOP:
        buy(turn, place);
        break;
    case HEXED_CHOICE_SWAP:
        swap(turn, number - 1);
        break;
    case HEXED_CHOICE_OFFER:
        bargain(turn, place);
        break;
    default:
        inherit(turn, place);
        break;
    }
}
