#include "game/hexed/world/choice.h"

#include "game/hexed/world/hero.h"
#include "game/hexed/world/report.h"

static const struct game_refusal no_choice = {"no_choice",
                                              GAME_TEXT("There is nothing to choose.")};
static const struct game_refusal no_option = {"no_option", GAME_TEXT("There is no such option.")};
static const struct game_refusal too_dear = {"too_dear", GAME_TEXT("You cannot afford that.")};
static const struct game_refusal locked = {"locked", GAME_TEXT("You have not earned that yet.")};

const char *const hexed_choice_names[] = {"none",    "hex",    "shed", "shop", "offer",
                                          "passive", "active", "tier", NULL};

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
};

enum hexed_choice hexed_choice_of_role(enum hexed_role role)
{
    static const enum hexed_choice choices[] = {
        [ROLE_PLAIN] = HEXED_CHOICE_NONE,     [ROLE_SHOP] = HEXED_CHOICE_SHOP,
        [ROLE_OFFER] = HEXED_CHOICE_OFFER,    [ROLE_PASSIVES] = HEXED_CHOICE_PASSIVE,
        [ROLE_ACTIVES] = HEXED_CHOICE_ACTIVE, [ROLE_TIERS] = HEXED_CHOICE_TIER};
    return choices[role];
}

static void add_option(const struct hexed_state *state, struct hexed_choice_view *view,
                       int32_t place)
{
    if (place == HEXED_NONE) {
        return;
    }
    const struct hexed_hero *hero = &state->hero;
    const struct hexed_definition *definition = hexed_definition(state, place);
    struct hexed_option *option = &view->options[view->count++];
    option->entry = &definition->entry;
    option->price = definition->price;
    option->locked = view->kind >= HEXED_CHOICE_PASSIVE && !hexed_is_known(state, place);
    option->carried = place == hero->passive || place == hero->active || place == hero->tier;
    option->enabled =
        !option->locked && option->price <= hero->gold &&
        (view->kind != HEXED_CHOICE_OFFER || hexed_hero_check_benefit(state, definition) == NULL);
}

static void list_inheritance(const struct hexed_state *state, struct hexed_choice_view *view)
{
    const enum hexed_kind kind =
        view->kind == HEXED_CHOICE_TIER ? HEXED_KIND_TIER : HEXED_KIND_ABILITY;
    for (int32_t i = state->level->first[kind]; i < state->level->first[kind + 1]; i++) {
        if (hexed_definition(state, i)->entry.passive == (view->kind == HEXED_CHOICE_PASSIVE)) {
            add_option(state, view, i);
        }
    }
}

static void list_speaker(const struct hexed_state *state, struct hexed_choice_view *view)
{
    const struct hexed_object *object = hexed_object_at(state, state->pending.at);
    const struct hexed_definition *speaker = hexed_definition(state, object->kind);
    view->speaker = &speaker->entry;
    if (speaker->line_count > 0) {
        view->speech =
            speaker->lines[(object->line + speaker->line_count - 1) % speaker->line_count];
    }
    for (int32_t i = 0; view->kind == HEXED_CHOICE_SHOP && i < HEXED_WARE_LIMIT; i++) {
        add_option(state, view, object->wares[i]);
    }
    for (int32_t i = 0; view->kind == HEXED_CHOICE_OFFER && i < speaker->action_count; i++) {
        add_option(state, view, speaker->actions[i]);
    }
    if (view->kind >= HEXED_CHOICE_PASSIVE) {
        list_inheritance(state, view);
    }
    view->options[view->count++].enabled = true;
}

struct hexed_choice_view hexed_choice(const void *state)
{
    const struct hexed_state *run = state;
    const enum hexed_choice kind = run->pending.kind;
    struct hexed_choice_view view = {.kind = kind, .prompt = prompts[kind], .speech = ""};
    if (kind >= HEXED_CHOICE_SHOP) {
        list_speaker(run, &view);
    } else if (kind != HEXED_CHOICE_NONE) {
        for (int32_t i = 0; i < HEXED_HEX_LIMIT; i++) {
            add_option(run, &view,
                       kind == HEXED_CHOICE_HEX ? run->pending.hexes[i] : run->hero.hexes[i].kind);
        }
    }
    return view;
}

void hexed_choice_close(struct hexed_state *state)
{
    state->pending = (struct hexed_pending){.hexes = {HEXED_NONE, HEXED_NONE, HEXED_NONE}};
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
    for (int32_t i = 0; i < HEXED_HEX_LIMIT && count > 0; i++) {
        const int32_t drawn = random_below(&state->random, count);
        state->pending.hexes[i] = pool[drawn];
        pool[drawn] = pool[--count];
    }
}

const struct game_refusal *hexed_choice_check(const struct hexed_state *state, int32_t number)
{
    const struct hexed_choice_view view = hexed_choice(state);
    if (view.kind == HEXED_CHOICE_NONE) {
        return &no_choice;
    }
    if (number < 1 || number > view.count) {
        return &no_option;
    }
    const struct hexed_option *option = &view.options[number - 1];
    if (option->enabled) {
        return NULL;
    }
    if (option->locked) {
        return &locked;
    }
    return option->price > state->hero.gold
               ? &too_dear
               : hexed_hero_check_benefit(state, (const struct hexed_definition *)option->entry);
}
