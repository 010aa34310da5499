#include "game/hexed/save/inheritance.h"

#include "game/hexed/save/earnings.h"
#include "game/hexed/world/hero.h"

#include <stdio.h>

enum { ACTS = 3 };

struct key {
    char text[PROFILE_NAME_SIZE];
};

static struct key key_for(const struct hexed_state *state, const char *prefix, int32_t place)
{
    struct key key;
    snprintf(key.text, sizeof key.text, "%s.%s", prefix, hexed_definition(state, place)->entry.id);
    return key;
}

static bool is_set(const struct hexed_state *state, const struct profile *inheritance,
                   const char *prefix, int32_t place)
{
    return profile_get(inheritance, key_for(state, prefix, place).text) > 0;
}

/* A flag that was never up is not written down. */
static void set(const struct hexed_state *state, struct profile *inheritance, const char *prefix,
                int32_t place, bool up)
{
    const struct key key = key_for(state, prefix, place);
    if (up || profile_get(inheritance, key.text) != 0) {
        profile_set(inheritance, key.text, up);
    }
}

static bool is_learnt_by_meeting(const struct hexed_entry *entry)
{
    return entry->kind == HEXED_KIND_ENEMY || entry->kind == HEXED_KIND_MARK ||
           entry->kind == HEXED_KIND_RELIC;
}

static bool is_chosen_in_camp(const struct hexed_entry *entry)
{
    return entry->dealt && entry->kind >= HEXED_KIND_ABILITY && entry->kind <= HEXED_KIND_HERO;
}

static void remember(struct hexed_state *state, const struct profile *inheritance)
{
    for (int32_t i = 0; i < state->level->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_entry *entry = hexed_entry_of(state, i);
        const bool given = is_chosen_in_camp(entry) && !entry->earned;
        const bool kept = is_learnt_by_meeting(entry) ||
                          (entry->dealt && (entry->earned || entry->kind == HEXED_KIND_ENDING));
        if (given || (kept && is_set(state, inheritance, "known", i))) {
            hexed_learn(state, i);
        }
    }
}

/* The one of a kind that is open and was carried, or else `usual`. */
static int32_t find_carried(const struct hexed_state *state, const struct profile *inheritance,
                            enum hexed_kind kind, int32_t usual)
{
    for (int32_t i = state->level->first[kind]; i < state->level->first[kind + 1]; i++) {
        usual = hexed_is_known(state, i) && is_set(state, inheritance, "carried", i) ? i : usual;
    }
    return usual;
}

/*
 * The first ability of each sort is taken along unasked, where the hero has none. An active one
 * that was chosen for another hero is not.
 */
static void take_abilities(struct hexed_state *state, const struct profile *inheritance)
{
    const struct hexed_level *level = state->level;
    struct hexed_hero *hero = &state->hero;
    const bool same_hero =
        hero->who == HEXED_NONE || is_set(state, inheritance, "played", hero->who) ||
        (hero->who == level->tuning.hero && profile_get(inheritance, "last_run") == OUTCOME_NONE);
    for (int32_t i = level->first[HEXED_KIND_ABILITY]; i < level->first[HEXED_KIND_ABILITY + 1];
         i++) {
        const bool passive = hexed_entry_of(state, i)->passive;
        const bool chosen = (passive || same_hero) && is_set(state, inheritance, "carried", i);
        int16_t *slot = passive ? &hero->passive : &hero->active;
        if (hexed_is_known(state, i) && (chosen || *slot == HEXED_NONE)) {
            *slot = (int16_t)i;
        }
    }
}

static bool can_be_kept(const struct hexed_entry *entry)
{
    return entry->kind == HEXED_KIND_ITEM || entry->kind == HEXED_KIND_RELIC;
}

static void take_last_run(struct hexed_state *state, const struct profile *inheritance)
{
    state->last_run = (enum hexed_outcome)hexed_clamp(profile_get(inheritance, "last_run"),
                                                      OUTCOME_NONE, OUTCOME_COUNT - 1);
    state->corpse_floor =
        hexed_clamp(profile_get(inheritance, "corpse_floor"), 0, state->level->tuning.floors);
    for (int32_t i = 0; state->corpse_floor > 0 && i < state->level->first[HEXED_KIND_COUNT]; i++) {
        if (can_be_kept(hexed_entry_of(state, i)) && is_set(state, inheritance, "corpse", i)) {
            state->keepsake = (int16_t)i;
        }
    }
}

/* Only a level with heroes has a last run to tell of, so others do not disturb it. */
static bool has_memory(const struct hexed_state *state)
{
    return state->level->tuning.hero != HEXED_NONE;
}

void hexed_inheritance_take(struct hexed_state *state, const struct profile *inheritance)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    if (tuning->inheritance) {
        remember(state, inheritance);
    }
    const int32_t who = find_carried(state, inheritance, HEXED_KIND_HERO, tuning->hero);
    if (who != HEXED_NONE) {
        hexed_hero_become(state, who);
    }
    if (!tuning->inheritance) {
        return;
    }
    state->inherited_gold = hexed_clamp(profile_get(inheritance, "gold"), 0, HEXED_TOTAL_LIMIT / 2);
    state->hero.gold += state->inherited_gold;
    state->hero.tier = (int16_t)find_carried(state, inheritance, HEXED_KIND_TIER, HEXED_NONE);
    take_abilities(state, inheritance);
    if (has_memory(state)) {
        take_last_run(state, inheritance);
    }
}

static enum hexed_outcome outcome_of(const struct hexed_state *state)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    if (state->won) {
        return OUTCOME_WON;
    }
    if (state->killer != HEXED_NONE && state->killer == tuning->stalker) {
        return OUTCOME_DARK;
    }
    if (state->killer != HEXED_NONE &&
        (hexed_definition(state, state->killer)->quirks & QUIRK_BOSS) != 0) {
        return OUTCOME_BOSS;
    }
    return state->floor * ACTS <= tuning->floors ? OUTCOME_EARLY : OUTCOME_LATE;
}

/* A corpse keeps the newest relic, or else the last thing in the pack, or else the weapon. */
static int32_t keepsake_of(const struct hexed_hero *hero)
{
    if (hero->relic_count > 0) {
        return hero->relics[hero->relic_count - 1];
    }
    return hero->pack_count > 0 ? hero->pack[hero->pack_count - 1] : hero->weapon;
}

static void leave_last_run(const struct hexed_state *state, struct profile *inheritance)
{
    const bool died = state->hero.health <= 0;
    profile_set(inheritance, "last_run", (int32_t)outcome_of(state));
    profile_set(inheritance, "corpse_floor", died ? state->floor : 0);
    for (int32_t i = 0; i < state->level->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_entry *entry = hexed_entry_of(state, i);
        if (can_be_kept(entry)) {
            set(state, inheritance, "corpse", i, died && i == keepsake_of(&state->hero));
        } else if (entry->kind == HEXED_KIND_HERO) {
            set(state, inheritance, "played", i, i == state->hero.who);
        }
    }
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
                hexed_clamp(profile_get(inheritance, "gold"), hexed_earnings_gold(run), INT32_MAX));
    raise_count(inheritance, "runs", 1);
    raise_count(inheritance, "wins", run->won);
    for (int32_t i = 0; i < run->level->first[HEXED_KIND_COUNT]; i++) {
        if (hexed_is_known(run, i) || hexed_earnings_include(run, i)) {
            set(run, inheritance, "known", i, true);
        }
        if (is_chosen_in_camp(hexed_entry_of(run, i))) {
            set(run, inheritance, "carried", i,
                i == hero->passive || i == hero->active || i == hero->tier || i == hero->who);
        }
    }
    if (has_memory(run)) {
        leave_last_run(run, inheritance);
    }
}
