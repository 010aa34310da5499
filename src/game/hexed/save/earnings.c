#include "game/hexed/save/earnings.h"

#include "game/hexed/world/query.h"

bool hexed_earnings_include(const struct hexed_state *state, int32_t place)
{
    const struct hexed_definition *definition = hexed_definition(state, place);
    const struct hexed_entry *entry = &definition->entry;
    const struct hexed_entry *tier = hexed_entry_of(state, state->hero.tier);
    if (hexed_is_known(state, place) || !entry->dealt || !state->level->tuning.inheritance) {
        return false;
    }
    switch (entry->kind) {
    case HEXED_KIND_OBJECT:
        return hexed_is_among(state->freed, HEXED_FREED_LIMIT, place);
    case HEXED_KIND_TIER:
        return state->won && entry->rank == (tier == NULL ? 0 : tier->rank) + 1;
    case HEXED_KIND_ABILITY:
    case HEXED_KIND_HERO:
        return state->deeds[definition->deed] >= definition->goal;
    case HEXED_KIND_ENDING:
        return state->won && place == state->ending;
    default:
        return false;
    }
}

int32_t hexed_earnings_gold(const struct hexed_state *state)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    const int32_t earned =
        tuning->inheritance ? tuning->inheritance_gold * (state->floor + state->won) : 0;
    return earned > state->inherited_gold ? earned : state->inherited_gold;
}

const struct hexed_entry *hexed_unlocked_at(const void *state, int32_t number)
{
    const struct hexed_state *run = state;
    const int32_t *first = run->level->first;
    for (int32_t i = first[HEXED_KIND_OBJECT]; number >= 0 && i < first[HEXED_KIND_HERO + 1]; i++) {
        if (hexed_earnings_include(run, i) && number-- == 0) {
            return hexed_entry_of(run, i);
        }
    }
    return NULL;
}

struct hexed_progress hexed_progress(const void *state, const struct hexed_entry *entry)
{
    const struct hexed_state *run = state;
    const int32_t place = hexed_place_of(run, entry);
    const struct hexed_definition *definition = hexed_definition(run, place);
    const int32_t goal = entry->earned && definition->deed != DEED_NONE ? definition->goal : 0;
    const bool given = !entry->earned && entry->kind != HEXED_KIND_ENDING;
    return (struct hexed_progress){hexed_clamp(run->deeds[definition->deed], 0, goal), goal,
                                   given || hexed_is_known(run, place) ||
                                       hexed_earnings_include(run, place),
                                   run->level->tuning.inheritance};
}

struct hexed_summary hexed_summary(const void *state)
{
    const struct hexed_state *run = state;
    const struct hexed_definition *ending =
        run->ending == HEXED_NONE ? NULL : hexed_definition(run, run->ending);
    const bool told = ending != NULL && ending->story[0] != '\0';
    struct hexed_summary summary = {
        .kills = run->deeds[DEED_KILLS],
        .beats = run->deeds[DEED_BEATS],
        .feats = run->deeds[DEED_FEATS],
        .damage_taken = run->deeds[DEED_WOUNDS],
        .legacy_gold = hexed_earnings_gold(run),
        .killer = hexed_entry_of(run, run->killer),
        .blow = run->blow == run->killer ? NULL : hexed_entry_of(run, run->blow),
        .ending = told ? ending->story : run->level->ending,
        .ending_entry = run->won ? hexed_entry_of(run, run->ending) : NULL,
    };
    while (summary.unlocked_count < HEXED_UNLOCK_LIMIT &&
           hexed_unlocked_at(run, summary.unlocked_count) != NULL) {
        summary.unlocked[summary.unlocked_count] = hexed_unlocked_at(run, summary.unlocked_count);
        summary.unlocked_count++;
    }
    return summary;
}
