/* Answers to choices: hexes, routes, relics, purchases and offers. */
#include "game/hexed/bots/mind.h"
#include "game/hexed/play/command.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/hero.h"

enum {
    CANDLE_WORTH = 2,  /* of an AP that can be spared */
    REFUSAL_WORTH = 4, /* of an AP at the start of a floor, when it may yet be needed */
    SUMMONED_WORTH = 30,
    ELITE_WORTH = -60,
    SHOPPING_WORTH = 4, /* of a piece of gold, when there is something to spend it on */
    SHOPPING_LIMIT = 400,
    OFFER_WORTH = 150,
};

static int32_t best_of(int32_t one, int32_t other)
{
    return one > other ? one : other;
}

/* What the state in `scratch` has gained on the known one. */
static int32_t gain_of_trial(const struct mind *mind)
{
    const struct hexed_state *after = &mind->scratch;
    const int32_t burnt = mind->known.candle - after->candle;
    if (after->hero.health <= 0 || (burnt > 0 && burnt > mind->spare)) {
        return MIND_WORST;
    }
    return mind_fortune(after) - mind_fortune(&mind->known) - burnt * CANDLE_WORTH -
           mind_peril(mind, after, SUMMONED_WORTH) + mind_peril(mind, &mind->known, SUMMONED_WORTH);
}

/* The same after an option, with the best answer to any swap or improvement that follows. */
static int32_t try_option(struct mind *mind, int32_t place)
{
    const struct game_command command = mind_command(HEXED_CHOOSE, place + 1);
    int32_t best = MIND_WORST;
    for (int32_t answer = 0; answer <= HEXED_PACK_LIMIT; answer++) {
        const struct game_command next = mind_command(HEXED_CHOOSE, answer);
        hexed_state_assign(&mind->scratch, &mind->known);
        if (hexed_apply(&mind->scratch, &command, NULL) != NULL) {
            break;
        }
        const enum hexed_choice choice = mind->scratch.pending.kind;
        if (answer == 0 || hexed_apply(&mind->scratch, &next, NULL) == NULL) {
            best = best_of(best, gain_of_trial(mind));
        }
        if (choice != HEXED_CHOICE_SWAP && choice != HEXED_CHOICE_SMITH) {
            break;
        }
    }
    return best;
}

static int32_t carried_hex_worth(const struct hexed_state *state,
                                 const struct hexed_definition *hex)
{
    bool broken = false;
    for (int32_t i = 0; i < state->hero.hex_count; i++) {
        const struct hexed_hex carried = state->hero.hexes[i];
        broken |= hexed_definition(state, carried.kind) == hex && carried.broken;
    }
    return mind_hex_worth(state, hex, broken);
}

/* What the hex is worth that would have to make room for another; 0 when none would. */
static int32_t shed_worth(const struct hexed_state *state)
{
    if (hexed_hero_hex_room(state) > 0) {
        return 0;
    }
    int32_t least = HEXED_NUMBER_LIMIT;
    for (int32_t i = 0; i < state->hero.hex_count; i++) {
        const struct hexed_hex hex = state->hero.hexes[i];
        const int32_t worth = mind_hex_worth(state, hexed_definition(state, hex.kind), hex.broken);
        least = worth < least && !(hex.broken && state->level->tuning.hexes_stay) ? worth : least;
    }
    return least;
}

int32_t mind_object_worth(const struct hexed_state *state, const struct hexed_definition *object)
{
    const int32_t missing = hexed_max_health(state) - state->hero.health;
    const int32_t heal = mind_effect(object, EFFECT_HEAL);
    const bool lost = !hexed_cell_is(state, state->exit, CELL_SEEN);
    switch (object->role) {
    case ROLE_PLAIN:
        return words_touch_worth(state->level, object) +
               (2 * missing >= heal ? hexed_clamp(heal, 0, missing) * MIND_HEALTH : 0) +
               (lost && mind_effect(object, EFFECT_REVEAL) > 0 ? MIND_HEALTH : 0);
    case ROLE_SHOP:
        return state->hero.gold < MIND_POCKET_MONEY
                   ? 0
                   : hexed_clamp((int64_t)state->hero.gold * SHOPPING_WORTH, 0, SHOPPING_LIMIT);
    case ROLE_SMITH:
        return mind_can_improve(state) ? MIND_PRIZE : 0;
    case ROLE_CACHE:
        return MIND_PRIZE;
    case ROLE_TIERS:
    case ROLE_HEROES:
        return 0;
    default:
        return OFFER_WORTH;
    }
}

/* A route is known by its name, which tells what it may hold but not which. */
static int32_t route_worth(const struct hexed_state *state, const struct hexed_definition *route)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < route->hold_count; i++) {
        const struct hexed_definition *held = hexed_definition(state, route->holds[i]);
        sum += held->entry.kind == HEXED_KIND_ITEM ? mind_item_worth(state, route->holds[i])
                                                   : mind_object_worth(state, held);
    }
    return sum / best_of(route->hold_count, 1) + route->elites * ELITE_WORTH +
           mind_feature_worth(state, route);
}

static int32_t rate_option(struct mind *mind, const struct hexed_option *option, int32_t place)
{
    const struct hexed_state *state = &mind->known;
    const struct hexed_definition *definition = (const struct hexed_definition *)option->entry;
    if (!option->enabled) {
        return MIND_WORST;
    }
    if (definition == NULL) {
        return option->candle > 0 ? -option->candle * REFUSAL_WORTH : MIND_SMALLEST_GAIN;
    }
    switch (state->pending.kind) {
    case HEXED_CHOICE_HEX:
        return mind_hex_worth(state, definition, false) - shed_worth(state);
    case HEXED_CHOICE_SHED:
        return -carried_hex_worth(state, definition);
    case HEXED_CHOICE_ACTIVE:
        return state->hero.active == HEXED_NONE ? MIND_HEALTH : MIND_WORST;
    case HEXED_CHOICE_TIER:
    case HEXED_CHOICE_HERO:
        return MIND_WORST;
    case HEXED_CHOICE_ROUTE:
        return route_worth(state, definition);
    case HEXED_CHOICE_ENDING:
        return -definition->floor;
    case HEXED_CHOICE_SMITH:
        /* An improvement is always one, even where no guess can see it. */
        return MIND_PRIZE + hexed_clamp(try_option(mind, place), 1 - MIND_HEALTH, INT16_MAX);
    default:
        return try_option(mind, place);
    }
}

struct game_command mind_decide(struct mind *mind)
{
    struct hexed_option option;
    int32_t best = hexed_choice(&mind->known).total - 1;
    int32_t best_rating = MIND_WORST;
    mind->spare = HEXED_NUMBER_LIMIT;
    if (mind->known.pending.kind == HEXED_CHOICE_OFFER) {
        mind_set_goal(mind, false);
    }
    for (int32_t place = 0; hexed_option_at(&mind->known, place, &option); place++) {
        const int32_t rating = rate_option(mind, &option, place);
        if (rating > best_rating) {
            best = place;
            best_rating = rating;
        }
    }
    return mind_command(HEXED_CHOOSE, best + 1);
}
