#include "game/hexed/referee.h"

#include "game/hexed/world/query.h"

#include <stdio.h>

static struct referee_name name_of(const struct hexed_entry *entry)
{
    return entry == NULL ? (struct referee_name){0} : (struct referee_name){entry->id, entry->name};
}

static struct referee_class classify(const void *state)
{
    const struct hexed_state *run = state;
    return (struct referee_class){name_of(hexed_entry_of(run, run->hero.who)),
                                  name_of(hexed_entry_of(run, run->hero.tier))};
}

/* What is earned takes a run, and a tier takes a win on each one below it. */
static bool are_unlocks_earned(const struct hexed_level *level, const struct profile *profile)
{
    for (int32_t i = 0; i < level->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_entry *entry = &level->definitions[i].entry;
        char key[PROFILE_NAME_SIZE];
        snprintf(key, sizeof key, "known.%s", entry->id);
        const bool is_due = entry->kind == HEXED_KIND_TIER
                                ? profile_get(profile, "wins") >= entry->rank
                                : profile_get(profile, "runs") > 0;
        if (entry->earned && !is_due && profile_get(profile, key) > 0) {
            return false;
        }
    }
    return true;
}

/* An ending may lie below the last floor. */
static int32_t find_deepest(const struct hexed_level *level)
{
    int32_t deepest = level->tuning.floors;
    for (int32_t i = level->first[HEXED_KIND_ENDING]; i < level->first[HEXED_KIND_ENDING + 1];
         i++) {
        deepest = hexed_clamp(level->definitions[i].floor, deepest, HEXED_FLOOR_LIMIT);
    }
    return deepest;
}

static bool is_earned(const void *data, const struct profile *profile)
{
    const struct hexed_level *level = data;
    const struct hexed_tuning *tuning = &level->tuning;
    const int32_t runs = profile_get(profile, "runs");
    /* A win is paid as one floor more. */
    const int32_t deepest = runs > 0 ? find_deepest(level) + 1 : 0;
    return !tuning->inheritance ||
           (profile_get(profile, "wins") <= runs &&
            profile_get(profile, "gold") <= tuning->inheritance_gold * deepest &&
            profile_get(profile, "corpse_floor") <= deepest && are_unlocks_earned(level, profile));
}

static const char *beaten_boss(const void *state, const struct game_event *event)
{
    const struct hexed_state *run = state;
    if (event->type != HEXED_EVENT_DIED || event->id == HEXED_HERO) {
        return NULL;
    }
    const struct hexed_definition *kind =
        hexed_definition(run, hexed_content_find(run->level, event->kind));
    return (kind->quirks & QUIRK_BOSS) != 0 ? kind->entry.name : NULL;
}

const struct game_referee hexed_referee = {classify, is_earned, beaten_boss};
