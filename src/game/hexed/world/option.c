#include "game/hexed/world/option.h"

#include "game/hexed/floor/floor.h"
#include "game/hexed/world/choice.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/pack.h"

static const struct game_refusal no_choice = {"no_choice",
                                              GAME_TEXT("There is nothing to choose.")};
static const struct game_refusal no_option = {"no_option", GAME_TEXT("There is no such option.")};
static const struct game_refusal too_dear = {"too_dear", GAME_TEXT("You cannot afford that.")};
static const struct game_refusal too_dark = {"too_dear",
                                             GAME_TEXT("Your candle is too short for that.")};
static const struct game_refusal locked = {"locked", GAME_TEXT("You have not earned that yet.")};

/* The definitions that a choice offers. HEXED_NONE stands for "Leave". */
struct menu {
    int16_t places[HEXED_DEFINITION_LIMIT + 1];
    int32_t count;
};

static void offer(struct menu *menu, int32_t place)
{
    if (place != HEXED_NONE) {
        menu->places[menu->count++] = (int16_t)place;
    }
}

static void offer_all(struct menu *menu, const int16_t *places, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        offer(menu, places[i]);
    }
}

static void list_drawn(const struct hexed_state *state, struct menu *menu)
{
    offer_all(menu, state->pending.offers, HEXED_OFFER_SIZE);
}

static void list_burdens(const struct hexed_state *state, struct menu *menu)
{
    for (int32_t i = 0; i < state->hero.hex_count; i++) {
        if (!state->level->tuning.hexes_stay || !state->hero.hexes[i].broken) {
            offer(menu, state->hero.hexes[i].kind);
        }
    }
}

static void list_pack(const struct hexed_state *state, struct menu *menu)
{
    offer_all(menu, state->hero.pack, state->hero.pack_count);
}

static void list_wares(const struct hexed_state *state, struct menu *menu)
{
    offer_all(menu, hexed_choice_speaker(state)->wares, HEXED_WARE_LIMIT);
}

static void list_bargains(const struct hexed_state *state, struct menu *menu)
{
    const struct hexed_definition *speaker =
        hexed_definition(state, hexed_choice_speaker(state)->kind);
    for (int32_t i = 0; i < speaker->action_count; i++) {
        offer(menu, speaker->actions[i]);
    }
}

static const struct hexed_entry *own_ability(const struct hexed_state *state)
{
    return state->hero.who == HEXED_NONE ? NULL
                                         : hexed_entry_of(state, state->hero.who)->hero_ability;
}

static void list_kind(const struct hexed_state *state, enum hexed_kind kind, struct menu *menu)
{
    const bool passive = state->pending.kind == HEXED_CHOICE_PASSIVE;
    for (int32_t i = state->level->first[kind]; i < state->level->first[kind + 1]; i++) {
        const struct hexed_entry *entry = hexed_entry_of(state, i);
        if (entry->passive == passive && (entry->dealt || entry == own_ability(state))) {
            offer(menu, i);
        }
    }
}

static void list_abilities(const struct hexed_state *state, struct menu *menu)
{
    list_kind(state, HEXED_KIND_ABILITY, menu);
}

static void list_heroes(const struct hexed_state *state, struct menu *menu)
{
    list_kind(state, HEXED_KIND_HERO, menu);
}

/* The easiest first, whichever edition brought it. */
static void list_tiers(const struct hexed_state *state, struct menu *menu)
{
    list_kind(state, HEXED_KIND_TIER, menu);
    for (int32_t i = 1; i < menu->count; i++) {
        const int16_t tier = menu->places[i];
        int32_t k = i;
        for (; k > 0 &&
               hexed_entry_of(state, menu->places[k - 1])->rank > hexed_entry_of(state, tier)->rank;
             k--) {
            menu->places[k] = menu->places[k - 1];
        }
        menu->places[k] = tier;
    }
}

static void list_improvements(const struct hexed_state *state, struct menu *menu)
{
    for (int32_t i = 0; i < HEXED_IMPROVEMENT_LIMIT; i++) {
        offer(menu,
              hexed_place_of(state, hexed_entry_of(state, state->hero.weapon)->improvements[i]));
    }
}

static void (*const listers[])(const struct hexed_state *state, struct menu *menu) = {
    [HEXED_CHOICE_HEX] = list_drawn,         [HEXED_CHOICE_SHED] = list_burdens,
    [HEXED_CHOICE_SHOP] = list_wares,        [HEXED_CHOICE_OFFER] = list_bargains,
    [HEXED_CHOICE_PASSIVE] = list_abilities, [HEXED_CHOICE_ACTIVE] = list_abilities,
    [HEXED_CHOICE_TIER] = list_tiers,        [HEXED_CHOICE_SWAP] = list_pack,
    [HEXED_CHOICE_HERO] = list_heroes,       [HEXED_CHOICE_ROUTE] = list_drawn,
    [HEXED_CHOICE_RELIC] = list_drawn,       [HEXED_CHOICE_SMITH] = list_improvements,
    [HEXED_CHOICE_CACHE] = list_wares,       [HEXED_CHOICE_ENDING] = list_drawn,
};

static void list(const struct hexed_state *state, struct menu *menu)
{
    const enum hexed_choice choice = state->pending.kind;
    menu->count = 0;
    if (choice != HEXED_CHOICE_NONE) {
        listers[choice](state, menu);
    }
    if (hexed_choice_terms[choice].optional ||
        (choice == HEXED_CHOICE_HEX && state->level->tuning.refusal > 0)) {
        menu->places[menu->count++] = HEXED_NONE;
    }
}

static int32_t price_of(const struct hexed_state *state, int32_t place)
{
    return hexed_modify(state, TRAIT_SHOP_PRICE, hexed_definition(state, place)->price);
}

/* A ware is paid for only now, and what makes way for it needs a cell of its own. */
static struct hexed_option option_to_swap(const struct hexed_state *state, int32_t slot)
{
    const struct pile pile = hexed_pile_in(state, slot);
    struct hexed_option option = {hexed_entry_of(state, pile.item), .enabled = true,
                                  .amount = pile.amount, .region_name = ""};
    if (state->pending.ware != HEXED_NONE) {
        option.price = price_of(state, state->pending.ware);
        option.enabled = option.price <= state->hero.gold && hexed_object_check_room(state) == NULL;
    }
    return option;
}

/* Refusing a hex burns what candle there is, so it is always possible. */
static struct hexed_option option_to_leave(const struct hexed_state *state)
{
    const int32_t refusal =
        state->pending.kind == HEXED_CHOICE_HEX ? state->level->tuning.refusal : 0;
    return (struct hexed_option){
        .enabled = true, .candle = hexed_clamp(refusal, 0, state->candle), .region_name = ""};
}

static struct hexed_option option_for(const struct hexed_state *state, const struct menu *menu,
                                      int32_t number)
{
    const struct hexed_hero *hero = &state->hero;
    const struct hexed_pending *pending = &state->pending;
    const int32_t place = menu->places[number];
    if (place == HEXED_NONE) {
        return option_to_leave(state);
    }
    if (pending->kind == HEXED_CHOICE_SWAP) {
        return option_to_swap(state, number);
    }
    const struct hexed_choice_terms *terms = &hexed_choice_terms[pending->kind];
    const struct hexed_definition *definition = hexed_definition(state, place);
    struct hexed_option option = {&definition->entry, .region_name = ""};
    if (pending->kind == HEXED_CHOICE_ROUTE) {
        const struct floor_info info =
            floor_info(state->level, state->floor, pending->regions[number]);
        option.region_name = info.name;
        option.rule = hexed_entry_of(state, info.rule);
    }
    option.price = terms->priced && !pending->gratis ? price_of(state, place) : 0;
    option.candle = state->max_candle > 0 ? definition->burns : 0;
    option.locked =
        terms->inherited && !hexed_is_known(state, place) && option.entry != own_ability(state);
    option.carried = place == hero->passive || place == hero->active || place == hero->tier ||
                     place == hero->who;
    option.needs_room = pending->kind == HEXED_CHOICE_SHOP &&
                        definition->entry.kind == HEXED_KIND_ITEM &&
                        !hexed_pack_has_room(state, (struct pile){place, 1});
    option.enabled = !option.locked && option.price <= hero->gold &&
                     option.candle <= state->candle &&
                     (pending->kind != HEXED_CHOICE_OFFER ||
                      hexed_hero_check_benefit(state, definition) == NULL);
    return option;
}

bool hexed_option_at(const void *state, int32_t number, struct hexed_option *option)
{
    struct menu menu;
    list(state, &menu);
    if (number < 0 || number >= menu.count) {
        return false;
    }
    *option = option_for(state, &menu, number);
    return true;
}

static const char *prompt_for(const struct hexed_state *state, int32_t options)
{
    const enum hexed_choice kind = state->pending.kind;
    if (kind == HEXED_CHOICE_HEX && hexed_hero_hex_room(state) == 0) {
        return GAME_TEXT("Choose a hex. To bear it, you must give up one of yours.");
    }
    if (kind == HEXED_CHOICE_SHED && options != 3) {
        return GAME_TEXT("You can bear no more. Choose one to give up.");
    }
    if (kind == HEXED_CHOICE_SMITH && options == 1) {
        return GAME_TEXT("The weapon in your hand cannot be improved.");
    }
    return hexed_choice_terms[kind].prompt;
}

struct hexed_choice_view hexed_choice(const void *state)
{
    const struct hexed_state *run = state;
    const struct hexed_object *speaker = hexed_choice_speaker(run);
    struct menu menu;
    list(run, &menu);
    struct hexed_choice_view view = {run->pending.kind, prompt_for(run, menu.count), .speech = "",
                                     .total = menu.count};
    for (; view.count < menu.count && view.count < HEXED_OPTION_LIMIT; view.count++) {
        view.options[view.count] = option_for(run, &menu, view.count);
    }
    if (view.kind == HEXED_CHOICE_SWAP) {
        const int32_t ware = run->pending.ware;
        view.incoming = hexed_entry_of(
            run, ware != HEXED_NONE ? ware : hexed_object_at(run, run->pending.at)->kind);
    } else if (speaker != NULL) {
        view.speaker = hexed_entry_of(run, speaker->kind);
        view.speech = hexed_object_speech(run, speaker);
    }
    return view;
}

const struct game_refusal *hexed_option_check(const struct hexed_state *state, int32_t number)
{
    struct hexed_option option;
    if (state->pending.kind == HEXED_CHOICE_NONE) {
        return &no_choice;
    }
    if (number < 1 || !hexed_option_at(state, number - 1, &option)) {
        return &no_option;
    }
    if (option.enabled) {
        return NULL;
    }
    if (option.locked) {
        return &locked;
    }
    if (option.price > state->hero.gold || option.candle > state->candle) {
        return option.price > state->hero.gold ? &too_dear : &too_dark;
    }
    return state->pending.kind == HEXED_CHOICE_SWAP
               ? hexed_object_check_room(state)
               : hexed_hero_check_benefit(state, (const struct hexed_definition *)option.entry);
}
