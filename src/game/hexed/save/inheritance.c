#include "game/hexed/save/inheritance.h"

#include "game/hexed/world/query.h"

#include <stdio.h>

struct key {
    char text[PROFILE_NAME_SIZE];
};

static struct key key_for(const struct hexed_state *state, const char *prefix, int32_t place)
{
    struct key key;
    snprintf(key.text, sizeof key.text, "%s.%s", prefix, hexed_definition(state, place)->entry.id);
    return key;
}

static bool is_heritable(const struct hexed_entry *entry)
{
    return entry->kind == HEXED_KIND_ENEMY || entry->kind >= HEXED_KIND_ABILITY;
}

/* The first ability of each sort is taken along unasked. A harder tier never is. */
static void carry(struct hexed_state *state, int32_t place, bool chosen)
{
    const struct hexed_entry *entry = &hexed_definition(state, place)->entry;
    int16_t *slot = entry->passive ? &state->hero.passive : &state->hero.active;
    if (entry->kind == HEXED_KIND_TIER) {
        slot = &state->hero.tier;
    }
    if (chosen || (*slot == HEXED_NONE && entry->kind == HEXED_KIND_ABILITY)) {
        *slot = (int16_t)place;
    }
}

void hexed_inheritance_take(struct hexed_state *state, const struct profile *inheritance)
{
    state->inherited_gold = hexed_clamp(profile_get(inheritance, "gold"), 0, HEXED_TOTAL_LIMIT / 2);
    state->hero.gold += state->inherited_gold;
    for (int32_t i = 0; i < state->level->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_definition *definition = hexed_definition(state, i);
        const bool free =
            definition->entry.kind == HEXED_KIND_ABILITY && definition->deed == DEED_NONE;
        if (!is_heritable(&definition->entry) ||
            (!free && profile_get(inheritance, key_for(state, "known", i).text) <= 0)) {
            continue;
        }
        hexed_learn(state, i);
        if (definition->entry.kind != HEXED_KIND_ENEMY) {
            carry(state, i, profile_get(inheritance, key_for(state, "carried", i).text) > 0);
        }
    }
}

/* Whether this run has earned an ability or tier that it did not start with. */
static bool is_earned(const struct hexed_state *state, int32_t place)
{
    const struct hexed_definition *definition = hexed_definition(state, place);
    const int32_t next_tier = state->hero.tier == HEXED_NONE ? state->level->first[HEXED_KIND_TIER]
                                                             : state->hero.tier + 1;
    if (hexed_is_known(state, place) || !state->level->tuning.inheritance) {
        return false;
    }
    if (definition->entry.kind == HEXED_KIND_TIER) {
        return state->won && place == next_tier;
    }
    return definition->entry.kind == HEXED_KIND_ABILITY &&
           state->deeds[definition->deed] >= definition->goal;
}

/* By the deepest floor that any run has reached, so a short run never costs anything. */
static int32_t next_gold(const struct hexed_state *state)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    const int32_t earned =
        tuning->inheritance ? tuning->inheritance_gold * (state->floor + state->won) : 0;
    return earned > state->inherited_gold ? earned : state->inherited_gold;
}

static void raise_count(struct profile *inheritance, const char *name, int32_t amount)
{
    profile_set(
        inheritance, name,
        hexed_clamp((int64_t)profile_get(inheritance, name) + amount, 0, HEXED_TOTAL_LIMIT));
}

void hexed_inheritance_leave(const void *state, struct profile *inheritance)
{
    const struct hexed_state *run = state;
    const struct hexed_hero *hero = &run->hero;
    if (!run->level->tuning.inheritance) {
        return;
    }
    profile_set(inheritance, "gold",
                hexed_clamp(profile_get(inheritance, "gold"), next_gold(run), INT32_MAX));
    raise_count(inheritance, "runs", 1);
    raise_count(inheritance, "wins", run->won);
    for (int32_t i = 0; i < run->level->first[HEXED_KIND_COUNT]; i++) {
        if (hexed_is_known(run, i) || is_earned(run, i)) {
            profile_set(inheritance, key_for(run, "known", i).text, 1);
        }
        const bool carried = i == hero->passive || i == hero->active || i == hero->tier;
        const struct key key = key_for(run, "carried", i);
        if (carried || profile_get(inheritance, key.text) != 0) {
            profile_set(inheritance, key.text, carried);
        }
    }
}

const struct hexed_entry *hexed_unlocked_at(const void *state, int32_t number)
{
    const struct hexed_state *run = state;
    const int32_t *first = run->level->first;
    for (int32_t i = first[HEXED_KIND_ABILITY]; number >= 0 && i < first[HEXED_KIND_COUNT]; i++) {
        if (is_earned(run, i) && number-- == 0) {
            return hexed_entry_of(run, i);
        }
    }
    return NULL;
}

struct hexed_summary hexed_summary(const void *state)
{
    const struct hexed_state *run = state;
    struct hexed_summary summary = {
        .kills = run->deeds[DEED_KILLS],
        .beats = run->deeds[DEED_BEATS],
        .feats = run->deeds[DEED_FEATS],
        .damage_taken = run->deeds[DEED_WOUNDS],
        .legacy_gold = next_gold(run),
        .killer = hexed_entry_of(run, run->killer),
        .blow = run->blow == run->killer ? NULL : hexed_entry_of(run, run->blow),
        .ending = run->level->ending,
    };
    while (summary.unlocked_count < HEXED_UNLOCK_LIMIT &&
           hexed_unlocked_at(run, summary.unlocked_count) != NULL) {
        summary.unlocked[summary.unlocked_count] = hexed_unlocked_at(run, summary.unlocked_count);
        summary.unlocked_count++;
    }
    return summary;
}
