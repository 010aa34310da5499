/* Decisions that take no looking ahead: hexes, purchases, and what to do with the pack. */
#include "game/hexed/bots/mind.h"
#include "game/hexed/play/command.h"
#include "game/hexed/world/body.h"

enum { WORST = INT32_MIN, SMALLEST_GAIN = 10 };

/* By how much a command would raise the hero's fortune. */
static int32_t try_out(struct mind *mind, struct game_command command)
{
    hexed_state_assign(&mind->scratch, &mind->known);
    if (hexed_apply(&mind->scratch, &command, NULL) != NULL || mind->scratch.hero.health <= 0) {
        return WORST;
    }
    return mind_fortune(&mind->scratch) - mind_fortune(&mind->known);
}

/* The same for a ware that does not fit, with the best of the swaps that would follow. */
static int32_t try_swaps(struct mind *mind, struct game_command purchase)
{
    int32_t best = try_out(mind, purchase);
    for (int32_t slot = 1; slot <= mind->known.hero.pack_count; slot++) {
        const struct game_command swap = mind_command(HEXED_CHOOSE, slot);
        hexed_state_assign(&mind->scratch, &mind->known);
        hexed_apply(&mind->scratch, &purchase, NULL);
        if (mind->scratch.pending.kind == HEXED_CHOICE_SWAP &&
            hexed_apply(&mind->scratch, &swap, NULL) == NULL) {
            const int32_t gain = mind_fortune(&mind->scratch) - mind_fortune(&mind->known);
            best = gain > best ? gain : best;
        }
    }
    return best;
}

static bool is_broken(const struct hexed_state *state, const struct hexed_definition *hex)
{
    for (int32_t i = 0; i < state->hero.hex_count; i++) {
        if (hexed_definition(state, state->hero.hexes[i].kind) == hex) {
            return state->hero.hexes[i].broken;
        }
    }
    return false;
}

static int32_t rate_option(struct mind *mind, const struct hexed_option *option, int32_t place)
{
    if (!option->enabled) {
        return WORST;
    }
    if (option->entry == NULL) {
        return SMALLEST_GAIN;
    }
    const struct hexed_definition *definition = (const struct hexed_definition *)option->entry;
    switch (mind->known.pending.kind) {
    case HEXED_CHOICE_HEX:
        return mind_hex_worth(definition, false);
    case HEXED_CHOICE_SHED:
        return -mind_hex_worth(definition, is_broken(&mind->known, definition));
    case HEXED_CHOICE_ACTIVE:
        return mind->known.hero.active == HEXED_NONE ? MIND_HEALTH : WORST;
    case HEXED_CHOICE_TIER:
        return WORST;
    default:
        return (option->needs_room ? try_swaps : try_out)(mind,
                                                          mind_command(HEXED_CHOOSE, place + 1));
    }
}

struct game_command mind_decide(struct mind *mind)
{
    struct hexed_option option;
    int32_t best = hexed_choice(&mind->known).total - 1;
    int32_t best_rating = WORST;
    for (int32_t place = 0; hexed_option_at(&mind->known, place, &option); place++) {
        const int32_t rating = rate_option(mind, &option, place);
        if (rating > best_rating) {
            best = place;
            best_rating = rating;
        }
    }
    return mind_command(HEXED_CHOOSE, best + 1);
}

/* Spares the trial of the many items that only a fight gives a use. */
static bool is_for_peace(const struct hexed_state *state, const struct hexed_definition *item)
{
    return item->entry.weapon || mind_effect(item, EFFECT_VIGOUR) > 0 ||
           mind_effect(item, EFFECT_ABSOLVE) > 0 || mind_effect(item, EFFECT_CANDLE) > 0 ||
           (mind_effect(item, EFFECT_HEAL) > 0 && state->hero.health < hexed_max_health(state));
}

bool mind_find_chore(struct mind *mind, struct game_command *command)
{
    const struct hexed_state *state = &mind->known;
    const bool lost = state->floor > 0 && !hexed_cell_is(state, state->exit, CELL_SEEN);
    for (int32_t slot = 0; slot < state->hero.pack_count; slot++) {
        const struct hexed_definition *item = hexed_definition(state, state->hero.pack[slot]);
        const int32_t worth = mind_item_worth(state, state->hero.pack[slot]);
        *command = mind_command(HEXED_USE, slot + 1);
        if (lost && mind_effect(item, EFFECT_REVEAL) > 0 && try_out(mind, *command) != WORST) {
            return true;
        }
        if (worth > 0 && is_for_peace(state, item) && try_out(mind, *command) > SMALLEST_GAIN) {
            return true;
        }
        *command = mind_command(HEXED_DROP, slot + 1);
        if (worth <= 0 && state->hero.pack_count == HEXED_PACK_LIMIT &&
            try_out(mind, *command) != WORST) {
            return true;
        }
    }
    return false;
}
