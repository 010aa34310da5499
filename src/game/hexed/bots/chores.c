/* What to do with the pack between fights. */
#include "game/hexed/bots/mind.h"
#include "game/hexed/play/command.h"
#include "game/hexed/world/body.h"

/* By how much a command would raise the hero's fortune. */
static int32_t try_out(struct mind *mind, struct game_command command)
{
    hexed_state_assign(&mind->scratch, &mind->known);
    if (hexed_apply(&mind->scratch, &command, NULL) != NULL || mind->scratch.hero.health <= 0) {
        return MIND_WORST;
    }
    return mind_fortune(&mind->scratch) - mind_fortune(&mind->known);
}

/* Spares the trial of the many items that only a fight gives a use. */
static bool is_for_peace(const struct hexed_state *state, const struct hexed_definition *item)
{
    return item->entry.weapon || mind_effect(item, EFFECT_VIGOUR) > 0 ||
           mind_effect(item, EFFECT_RELIC) > 0 || mind_effect(item, EFFECT_ABSOLVE) > 0 ||
           mind_effect(item, EFFECT_CANDLE) > 0 ||
           (mind_effect(item, EFFECT_HEAL) > 0 && state->hero.health < hexed_max_health(state));
}

bool mind_find_chore(struct mind *mind, struct game_command *command)
{
    const struct hexed_state *state = &mind->known;
    const struct hexed_entry *weapon = &hexed_definition(state, state->hero.weapon)->entry;
    const bool lost = state->floor > 0 && !hexed_cell_is(state, state->exit, CELL_SEEN);
    for (int32_t slot = 0; slot < state->hero.pack_count; slot++) {
        const struct hexed_definition *item = hexed_definition(state, state->hero.pack[slot]);
        const int32_t worth = mind_item_worth(state, state->hero.pack[slot]);
        *command = mind_command(HEXED_USE, slot + 1);
        const bool due = (lost && mind_effect(item, EFFECT_REVEAL) > 0) ||
                         (mind_effect(item, EFFECT_IMPROVE) > 0 && weapon->improvements[0] != NULL);
        if (due && try_out(mind, *command) != MIND_WORST) {
            return true;
        }
        if (worth > 0 && is_for_peace(state, item) &&
            try_out(mind, *command) > MIND_SMALLEST_GAIN) {
            return true;
        }
        *command = mind_command(HEXED_DROP, slot + 1);
        if (worth <= 0 && state->hero.pack_count == HEXED_PACK_LIMIT &&
            try_out(mind, *command) != MIND_WORST) {
            return true;
        }
    }
    return false;
}
