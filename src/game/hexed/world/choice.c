#include "game/hexed/world/choice.h"

#include "game/hexed/world/draw.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/report.h"
#include "game/memory.h"

const char *const hexed_choice_names[] = {
    "none", "hex",  "shed",  "shop",  "offer", "passive", "active", "tier",
    "swap", "hero", "route", "relic", "smith", "cache",   "ending", NULL,
};

const struct hexed_choice_terms hexed_choice_terms[] = {
    [HEXED_CHOICE_NONE] = {""},
    [HEXED_CHOICE_HEX] = {GAME_TEXT("The stairs take their toll. Choose a hex.")},
    [HEXED_CHOICE_SHED] = {GAME_TEXT("You can bear only three. Choose one to give up.")},
    [HEXED_CHOICE_SHOP] = {GAME_TEXT("What will you buy?"), ROLE_SHOP, true, .priced = true},
    [HEXED_CHOICE_OFFER] = {GAME_TEXT("What will you ask for?"), ROLE_OFFER, true, .priced = true},
    [HEXED_CHOICE_PASSIVE] = {GAME_TEXT("Choose a passive ability."), ROLE_PASSIVES, true,
                              .inherited = true},
    [HEXED_CHOICE_ACTIVE] = {GAME_TEXT("Choose an active ability."), ROLE_ACTIVES, true,
                             .inherited = true},
    [HEXED_CHOICE_TIER] = {GAME_TEXT(
                               "Choose an hour, or the same one again to go back to daylight."),
                           ROLE_TIERS, true, .inherited = true},
    [HEXED_CHOICE_SWAP] = {GAME_TEXT("Your pack is full. Choose what to put down."),
                           .optional = true},
    [HEXED_CHOICE_HERO] = {GAME_TEXT("Who goes down?"), ROLE_HEROES, true, .inherited = true},
    [HEXED_CHOICE_ROUTE] = {GAME_TEXT("The stairs fork. Choose a way.")},
    [HEXED_CHOICE_RELIC] = {GAME_TEXT("Choose a relic."), .optional = true},
    [HEXED_CHOICE_SMITH] = {GAME_TEXT("How shall your weapon be improved?"), ROLE_SMITH, true,
                            .priced = true},
    [HEXED_CHOICE_CACHE] = {GAME_TEXT("Will you take it?"), ROLE_CACHE, true},
    [HEXED_CHOICE_ENDING] = {GAME_TEXT("The way out is open, and so is another.")},
};

enum hexed_choice hexed_choice_of_role(enum hexed_role role)
{
    for (size_t choice = 0; choice < COUNT_OF(hexed_choice_terms); choice++) {
        if (hexed_choice_terms[choice].role == role) {
            return (enum hexed_choice)choice;
        }
    }
    return HEXED_CHOICE_NONE;
}

struct hexed_object *hexed_choice_speaker(const struct hexed_state *state)
{
    const struct hexed_pending *pending = &state->pending;
    const bool spoken = hexed_choice_terms[pending->kind].role != ROLE_PLAIN && !pending->gratis;
    return spoken ? hexed_object_at(state, pending->at) : NULL;
}

void hexed_choice_open(struct turn *turn, enum hexed_choice kind, struct point at)
{
    turn->state->pending.kind = kind;
    turn->state->pending.at = at;
    hexed_report(turn, (struct game_event){HEXED_EVENT_OFFERED});
}

void hexed_choice_close(struct hexed_state *state)
{
    state->pending = (struct hexed_pending){.ware = HEXED_NONE};
    hexed_clear_places(state->pending.offers, HEXED_OFFER_SIZE);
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
    const bool stocked = hexed_is_among(object->wares, HEXED_WARE_LIMIT, ware);
    return stocked && hexed_definition(state, object->kind)->role == ROLE_SHOP &&
           hexed_pack_needs_swap(state, (struct pile){ware, 1});
}

void hexed_choice_offer_hexes(struct turn *turn)
{
    if (hexed_draw_hexes(turn->state, turn->state->pending.offers)) {
        hexed_choice_open(turn, HEXED_CHOICE_HEX, (struct point){0});
    }
}

void hexed_choice_offer_relics(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    /* A bot that looks ahead counts what it is owed, and plays on. */
    while (state->prizes > 0 && state->pending.kind == HEXED_CHOICE_NONE && !state->stripped) {
        state->prizes--;
        if (hexed_draw_relics(state, state->pending.offers)) {
            turn->noticed = true;
            hexed_choice_open(turn, HEXED_CHOICE_RELIC, (struct point){0});
        }
    }
}
