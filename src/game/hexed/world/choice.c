#include "game/hexed/world/choice.h"

#include "game/hexed/world/hero.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/report.h"

static const struct game_refusal no_choice = {"no_choice",
                                              GAME_TEXT("There is nothing to choose.")};
static const struct game_refusal no_option = {"no_option", GAME_TEXT("There is no such option.")};
static const struct game_refusal too_dear = {"too_dear", GAME_TEXT("You cannot afford that.")};
static const struct game_refusal locked = {"locked", GAME_TEXT("You have not earned that yet.")};

const char *const hexed_choice_names[] = {"none",    "hex",    "shed", "shop", "offer",
                                          "passive", "active", "tier", "swap", NULL};

static const char *const prompts[] = {
    [HEXED_CHOICE_NONE] = "",
    [HEXED_CHOICE_HEX] = GAME_TEXT("The stairs take their toll. Choose a hex."),
    [HEXED_CHOICE_SHED] = GAME_TEXT("You can bear only three. Choose one to give up."),
    [HEXED_CHOICE_SHOP] = GAME_TEXT("What will you buy?"),
    [HEXED_CHOICE_OFFER] = GAME_TEXT("What will you ask for?"),
    [HEXED_CHOICE_PASSIVE] = GAME_TEXT("Choose a passive ability."),
    [HEXED_CHOICE_ACTIVE] = GAME_TEXT("Choose an active ability."),
    [HEXED_CHOICE_TIER] =
        GAME_TEXT("Choose an hour, or the same one again to go back to daylight."),
    [HEXED_CHOICE_SWAP] = GAME_TEXT("Your pack is full. Choose what to put down."),
};

enum hexed_choice hexed_choice_of_role(enum hexed_role role)
{
    static const enum hexed_choice choices[] = {
        [ROLE_PLAIN] = HEXED_CHOICE_NONE,     [ROLE_SHOP] = HEXED_CHOICE_SHOP,
        [ROLE_OFFER] = HEXED_CHOICE_OFFER,    [ROLE_PASSIVES] = HEXED_CHOICE_PASSIVE,
        [ROLE_ACTIVES] = HEXED_CHOICE_ACTIVE, [ROLE_TIERS] = HEXED_CHOICE_TIER};
    return choices[role];
}

static bool has_speaker(enum hexed_choice choice)
{
    return choice >= HEXED_CHOICE_SHOP && choice <= HEXED_CHOICE_TIER;
}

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

static void list_speaker(const struct hexed_state *state, struct menu *menu)
{
    const enum hexed_choice choice = state->pending.kind;
    const struct hexed_object *object = hexed_object_at(state, state->pending.at);
    const struct hexed_definition *speaker = hexed_definition(state, object->kind);
    const enum hexed_kind kind = choice == HEXED_CHOICE_TIER ? HEXED_KIND_TIER : HEXED_KIND_ABILITY;
    const int32_t *first = state->level->first;
    for (int32_t i = 0; choice == HEXED_CHOICE_SHOP && i < HEXED_WARE_LIMIT; i++) {
        offer(menu, object->wares[i]);
    }
    for (int32_t i = 0; choice == HEXED_CHOICE_OFFER && i < speaker->action_count; i++) {
        offer(menu, speaker->actions[i]);
    }
    for (int32_t i = first[kind]; choice >= HEXED_CHOICE_PASSIVE && i < first[kind + 1]; i++) {
        if (hexed_definition(state, i)->entry.passive == (choice == HEXED_CHOICE_PASSIVE)) {
            offer(menu, i);
        }
    }
}

static void list(const struct hexed_state *state, struct menu *menu)
{
    const enum hexed_choice choice = state->pending.kind;
    menu->count = 0;
    for (int32_t i = 0; choice == HEXED_CHOICE_HEX && i < HEXED_OFFER_SIZE; i++) {
        offer(menu, state->pending.hexes[i]);
    }
    for (int32_t i = 0; choice == HEXED_CHOICE_SHED && i < state->hero.hex_count; i++) {
        offer(menu, state->hero.hexes[i].kind);
    }
    for (int32_t i = 0; choice == HEXED_CHOICE_SWAP && i < state->hero.pack_count; i++) {
        offer(menu, state->hero.pack[i]);
    }
    if (has_speaker(choice)) {
        list_speaker(state, menu);
    }
    if (choice >= HEXED_CHOICE_SHOP) {
        menu->places[menu->count++] = HEXED_NONE;
    }
}

/* A ware is paid for only now, and what makes way for it needs a cell of its own. */
static struct hexed_option option_to_swap(const struct hexed_state *state, int32_t slot)
{
    const struct pile pile = hexed_pile_in(state, slot);
    struct hexed_option option = {hexed_entry_of(state, pile.item), .enabled = true,
                                  .amount = pile.amount};
    if (state->pending.ware != HEXED_NONE) {
        option.price = hexed_definition(state, state->pending.ware)->price;
        option.enabled = option.price <= state->hero.gold && hexed_object_check_room(state) == NULL;
    }
    return option;
}

static struct hexed_option option_for(const struct hexed_state *state, const struct menu *menu,
                                      int32_t number)
{
    const int32_t place = menu->places[number];
    if (place == HEXED_NONE) {
        return (struct hexed_option){.enabled = true};
    }
    if (state->pending.kind == HEXED_CHOICE_SWAP) {
        return option_to_swap(state, number);
    }
    const struct hexed_hero *hero = &state->hero;
    const enum hexed_choice choice = state->pending.kind;
    const struct hexed_definition *definition = hexed_definition(state, place);
    struct hexed_option option = {&definition->entry, definition->price};
    option.locked = choice >= HEXED_CHOICE_PASSIVE && !hexed_is_known(state, place);
    option.carried = place == hero->passive || place == hero->active || place == hero->tier;
    option.needs_room =
        choice == HEXED_CHOICE_SHOP && !hexed_pack_has_room(state, (struct pile){place, 1});
    option.enabled =
        !option.locked && option.price <= hero->gold &&
        (choice != HEXED_CHOICE_OFFER || hexed_hero_check_benefit(state, definition) == NULL);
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

struct hexed_choice_view hexed_choice(const void *state)
{
    const struct hexed_state *run = state;
    const enum hexed_choice kind = run->pending.kind;
    struct hexed_choice_view view = {.kind = kind, .prompt = prompts[kind], .speech = ""};
    struct menu menu;
    list(run, &menu);
    view.total = menu.count;
    for (; view.count < menu.count && view.count < HEXED_OPTION_LIMIT; view.count++) {
        view.options[view.count] = option_for(run, &menu, view.count);
    }
    if (kind == HEXED_CHOICE_SHED && run->hero.hex_count != 3) {
        view.prompt = GAME_TEXT("You can bear no more. Choose one to give up.");
    } else if (kind == HEXED_CHOICE_SWAP) {
        const int32_t ware = run->pending.ware;
        view.incoming = hexed_entry_of(
            run, ware != HEXED_NONE ? ware : hexed_object_at(run, run->pending.at)->kind);
    } else if (has_speaker(kind)) {
        const struct hexed_object *object = hexed_object_at(run, run->pending.at);
        const struct hexed_definition *speaker = hexed_definition(run, object->kind);
        const int32_t lines = speaker->line_count;
        view.speaker = &speaker->entry;
        view.speech = lines > 0 ? speaker->lines[(object->line + lines - 1) % lines] : "";
    }
    return view;
}

void hexed_choice_close(struct hexed_state *state)
{
    state->pending =
        (struct hexed_pending){.hexes = {HEXED_NONE, HEXED_NONE, HEXED_NONE}, .ware = HEXED_NONE};
}

bool hexed_choice_can_swap(const struct hexed_state *state)
{
    const struct hexed_object *object = hexed_object_at(state, state->pending.at);
    const int32_t ware = state->pending.ware;
    if (object == NULL) {
        return false;
    }
    if (ware == HEXED_NONE) {
        return hexed_entry_of(state, object->kind)->kind == HEXED_KIND_ITEM &&
               hexed_pack_needs_swap(state, hexed_pile_of(object));
    }
    bool stocked = false;
    for (int32_t i = 0; i < HEXED_WARE_LIMIT; i++) {
        stocked |= object->wares[i] == ware;
    }
    return stocked && hexed_definition(state, object->kind)->role == ROLE_SHOP &&
           hexed_pack_needs_swap(state, (struct pile){ware, 1});
}

void hexed_choice_open(struct turn *turn, enum hexed_choice kind, struct point at)
{
    turn->state->pending.kind = kind;
    turn->state->pending.at = at;
    hexed_report(turn, (struct game_event){HEXED_EVENT_OFFERED});
}

void hexed_choice_offer_hexes(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    const int32_t *first = state->level->first;
    int16_t pool[HEXED_DEFINITION_LIMIT];
    int32_t count = 0;
    for (int32_t i = first[HEXED_KIND_HEX]; i < first[HEXED_KIND_HEX + 1]; i++) {
        bool carried = false;
        for (int32_t k = 0; k < state->hero.hex_count; k++) {
            carried |= state->hero.hexes[k].kind == i;
        }
        if (!carried) {
            pool[count++] = (int16_t)i;
        }
    }
    if (count > 0) {
        hexed_choice_open(turn, HEXED_CHOICE_HEX, (struct point){0});
    }
    for (int32_t i = 0; i < HEXED_OFFER_SIZE && count > 0; i++) {
        const int32_t drawn = random_below(&state->random, count);
        state->pending.hexes[i] = pool[drawn];
        pool[drawn] = pool[--count];
    }
}

const struct game_refusal *hexed_choice_check(const struct hexed_state *state, int32_t number)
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
    if (option.price > state->hero.gold) {
        return &too_dear;
    }
    return state->pending.kind == HEXED_CHOICE_SWAP
               ? hexed_object_check_room(state)
               : hexed_hero_check_benefit(state, (const struct hexed_definition *)option.entry);
}
