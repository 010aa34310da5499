#include "game/cards/run/profile.h"

#include "game/cards/level/keys.h"
#include "game/cards/run/act.h"
#include "game/memory.h"

#include <stdio.h>
#include <stdlib.h>

#define NO_TIER "normal"

static const struct game_position nowhere = {0};

static const char *name_key(char key[PROFILE_NAME_SIZE], const char *prefix,
                            const struct kind *kind)
{
    snprintf(key, PROFILE_NAME_SIZE, "%s.%s.%s", prefix, cards_role_names[kind->seen.role],
             kind->id);
    return key;
}

static int32_t get(const struct profile *profile, const char *prefix, const struct kind *kind)
{
    char key[PROFILE_NAME_SIZE];
    return profile_get(profile, name_key(key, prefix, kind));
}

static void set(struct profile *profile, const char *prefix, const struct kind *kind, int32_t value)
{
    char key[PROFILE_NAME_SIZE];
    if (get(profile, prefix, kind) != value) {
        profile_set(profile, name_key(key, prefix, kind), value);
    }
}

static void add(struct profile *profile, const char *key, int32_t amount)
{
    profile_set(profile, key,
                (int32_t)lesser((int64_t)profile_get(profile, key) + amount, INT32_MAX));
}

/* A total, as far as it opens things. */
static int32_t credit(const struct profile *profile, const char *key)
{
    const int32_t total = profile_get(profile, key);
    return profile_get(profile, "all_open") > 0 ? WRITTEN_LIMIT
           : total < 0                          ? 0
                                                : (int32_t)lesser(total, WRITTEN_LIMIT);
}

/* The kinds of a role that the level can meet, counted from 0; tiers in their order. */
static const struct kind *kind_at(const struct cards_level *level, enum cards_role role,
                                  size_t index)
{
    if (role == CARDS_ROLE_TIER) {
        return index < (size_t)level->tiers.count ? &level->kinds[level->tiers.items[index]] : NULL;
    }
    for (int32_t i = KIND_GREEN; i < level->total_count; i++) {
        const struct kind *kind = &level->kinds[i];
        if (kind->seen.role == role && kind->is_used && i != KIND_BLANK && index-- == 0) {
            return kind;
        }
    }
    return NULL;
}

/* A tier opens with a win on the one below it. */
static bool is_open(const struct cards_level *level, const struct profile *profile,
                    const struct kind *kind)
{
    for (int32_t i = 0; i < level->tiers.count; i++) {
        if (kind == &level->kinds[level->tiers.items[i]]) {
            return profile_get(profile, "all_open") > 0 ||
                   (i == 0 ? credit(profile, "wins")
                           : get(profile, "wins", &level->kinds[level->tiers.items[i - 1]])) > 0;
        }
    }
    return kind == &level->kinds[level->hero] || (credit(profile, "wins") >= kind->wins_needed &&
                                                  credit(profile, "bosses") >= kind->bosses_needed);
}

/* The place, from 1, of the chosen hero or tier among its role, or 0. */
static int32_t find_chosen(const struct cards_level *level, const struct profile *profile,
                           enum cards_role role)
{
    const struct kind *kind = NULL;
    for (size_t i = 0; cards_is_adventure(level) && (kind = kind_at(level, role, i)) != NULL; i++) {
        if (get(profile, "chosen", kind) > 0 && is_open(level, profile, kind)) {
            return (int32_t)i + 1;
        }
    }
    return 0;
}

int32_t cards_profile_hero(const struct cards_level *level, const struct profile *profile)
{
    const int32_t chosen = find_chosen(level, profile, CARDS_ROLE_HERO);
    return chosen == 0
               ? level->hero
               : (int32_t)(kind_at(level, CARDS_ROLE_HERO, (size_t)chosen - 1) - level->kinds);
}

void cards_profile_apply(const struct cards_level *level, const struct profile *profile,
                         struct run *run)
{
    run->tier = find_chosen(level, profile, CARDS_ROLE_TIER);
    run->wins = credit(profile, "wins");
    run->bosses = credit(profile, "bosses");
    run->teaches = run->bosses == 0;
}

/* Takes NULL for none. */
static void choose(const struct cards_level *level, enum cards_role role, const struct kind *chosen,
                   struct profile *profile)
{
    const struct kind *kind = NULL;
    for (size_t i = 0; (kind = kind_at(level, role, i)) != NULL; i++) {
        set(profile, "chosen", kind, kind == chosen);
    }
}

static bool find_wish(const struct cards_level *level, enum cards_role role, const char *id,
                      const struct kind **found, struct game_error *error)
{
    const char **ids = memory_allocate((size_t)level->total_count + 2, sizeof *ids);
    size_t count = 0;
    for (const struct kind *kind; (kind = kind_at(level, role, count)) != NULL; count++) {
        ids[count] = kind->id;
    }
    ids[count] = role == CARDS_ROLE_TIER ? NO_TIER : NULL;
    int32_t place = 0;
    const bool ok = ids[0] == NULL
                        ? game_fail(error, nowhere, "this level has no heroes")
                        : ini_choice(ini_span_of(id), cards_role_names[role], ids, &place, error);
    free((void *)ids);
    *found = kind_at(level, role, (size_t)place);
    if (!ok) {
        error->fault = GAME_FAULT_MISSING;
    }
    return ok;
}

bool cards_set_out(const void *data, const struct game_outset *outset, struct profile *profile,
                   const char **feat, struct game_error *error)
{
    const struct cards_level *level = data;
    static const enum cards_role roles[] = {CARDS_ROLE_HERO, CARDS_ROLE_TIER};
    const char *const ids[] = {outset->hero, outset->tier};
    const struct kind *found[COUNT_OF(roles)] = {0};
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        if (ids[i] != NULL && !find_wish(level, roles[i], ids[i], &found[i], error)) {
            return false;
        }
        if (found[i] != NULL && !outset->all_open && !is_open(level, profile, found[i])) {
            *feat = found[i]->seen.feat;
            return game_fail(error, nowhere, "'%s' is still locked", found[i]->id);
        }
    }
    for (size_t i = 0; cards_is_adventure(level) && i < COUNT_OF(roles); i++) {
        if (ids[i] != NULL) {
            choose(level, roles[i], found[i], profile);
        }
    }
    if (outset->all_open && cards_is_adventure(level)) {
        profile_set(profile, "all_open", 1);
    }
    return true;
}

bool cards_profile_is_earned(const void *data, const struct profile *profile)
{
    const struct cards_level *level = data;
    const int64_t runs = profile_get(profile, "runs");
    const int64_t wins = profile_get(profile, "wins");
    const int64_t bosses = profile_get(profile, "bosses");
    bool is_earned = profile_get(profile, "all_open") <= 0 && wins <= runs && wins <= bosses &&
                     bosses <= runs * level->acts.count;
    for (int32_t i = 0; i < level->tiers.count; i++) {
        /* Before a win on a tier comes one on each below it, and one on none. */
        const int64_t own = get(profile, "wins", &level->kinds[level->tiers.items[i]]);
        is_earned = is_earned && (own <= 0 || own + i + 1 <= wins);
    }
    return is_earned || !cards_is_adventure(level);
}

/* To know a card is to know what it can leave or make. */
static void make_known(const struct cards_level *level, const struct kind *kind,
                       struct profile *profile)
{
    if (get(profile, "known", kind) > 0 || kind == level->kinds) {
        return;
    }
    set(profile, "known", kind, 1);
    if (get(profile, "known", kind) == 0) {
        return; /* the profile is full */
    }
    make_known(level, &level->kinds[kind->remains], profile);
    for (int32_t i = 0; i < kind->brought_count; i++) {
        make_known(level, &level->kinds[kind->brought[i].kind], profile);
    }
    for (size_t i = 0; i < kind->triggers.count; i++) {
        const struct trigger *trigger = &kind->triggers.items[i];
        for (int32_t k = 0; k < trigger->effect_count; k++) {
            const struct trigger_term *term = &trigger->effects[k];
            if (trigger_word(kind->triggers.grammar->effects, term->row)->argument == TRIGGER_ID) {
                make_known(level, &level->kinds[term->amount], profile);
            }
        }
    }
}

void cards_bequeath(const void *state, struct profile *profile)
{
    const struct game *game = state;
    const struct cards_level *level = game->level;
    const struct run *run = &game->parts.run;
    char key[PROFILE_NAME_SIZE];
    if (!cards_is_adventure(level) || game->moves == 0) {
        return;
    }
    const bool won = game->outcome == CARDS_WON;
    add(profile, "runs", 1);
    add(profile, "wins", won);
    add(profile, "bosses", cards_run_bosses(game));
    for (int32_t i = 0; i < game->parts.owner_count; i++) {
        const struct kind *kind = &level->kinds[game->parts.owners[i].kind];
        make_known(level, kind, profile);
        if (won) {
            add(profile, name_key(key, "wins", kind), 1);
        }
    }
    for (int32_t i = 0; i < run->deck_count; i++) {
        make_known(level, &level->kinds[run->deck[i].kind], profile);
    }
    make_known(level, &level->kinds[level->merchant], profile);
    for (int32_t i = 0; i <= run->act; i++) {
        make_known(level, &level->kinds[level->acts.items[i]], profile);
        make_known(level, &level->kinds[run->boss_of[i]], profile);
        if (i < cards_run_bosses(game)) {
            add(profile, name_key(key, "wins", &level->kinds[run->boss_of[i]]), 1);
        }
    }
    choose(level, CARDS_ROLE_HERO, game->hero, profile);
    choose(level, CARDS_ROLE_TIER, kind_at(level, CARDS_ROLE_TIER, (size_t)run->tier - 1), profile);
}

bool cards_collection(const struct level *level, const struct profile *profile,
                      enum cards_role role, size_t index, struct cards_entry *entry)
{
    const struct cards_level *data = level_data(level);
    const struct kind *kind = cards_is_adventure(data) ? kind_at(data, role, index) : NULL;
    if (kind == NULL) {
        return false;
    }
    *entry = (struct cards_entry){
        .kind = &kind->seen,
        .is_open = is_open(data, profile, kind),
        .is_known = get(profile, "known", kind) > 0,
        .is_chosen = role == CARDS_ROLE_HERO
                         ? kind == &data->kinds[cards_profile_hero(data, profile)]
                         : (size_t)find_chosen(data, profile, role) == index + 1,
        .wins = get(profile, "wins", kind),
    };
    return true;
}
