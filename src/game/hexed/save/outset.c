#include "game/hexed/save/outset.h"

#include "game/hexed/content/content.h"
#include "game/memory.h"

#include <stdio.h>
#include <stdlib.h>

#define NO_TIER "normal"

static const struct game_position nowhere = {0};

/* One of the two things that are asked for. */
struct wish {
    enum hexed_kind kind;
    const char *id; /* NULL when it is not */
    int32_t found;  /* HEXED_NONE for no tier */
};

static const char *name_key(char key[PROFILE_NAME_SIZE], const char *prefix,
                            const struct hexed_entry *entry)
{
    snprintf(key, PROFILE_NAME_SIZE, "%s.%s", prefix, entry->id);
    return key;
}

/* Without an inheritance a level has only the hero that it names. */
static bool find(const struct hexed_level *level, struct wish *wish, struct game_error *error)
{
    const int32_t first = level->first[wish->kind];
    const int32_t end = level->first[wish->kind + 1];
    const char **ids = memory_allocate((size_t)(end - first) + 2, sizeof *ids);
    int32_t count = 0;
    for (int32_t i = first; i < end; i++) {
        const struct hexed_entry *entry = &level->definitions[i].entry;
        if (i == level->tuning.hero || (entry->dealt && level->tuning.inheritance)) {
            ids[count++] = entry->id;
        }
    }
    ids[count] = wish->kind == HEXED_KIND_TIER ? NO_TIER : NULL;
    int32_t chosen = 0;
    const bool found =
        ids[0] == NULL
            ? game_fail(error, nowhere, "this level has no heroes")
            : ini_choice(ini_span_of(wish->id), hexed_kind_names[wish->kind], ids, &chosen, error);
    wish->found = found && chosen < count ? hexed_content_find(level, ids[chosen]) : HEXED_NONE;
    free((void *)ids);
    if (!found) {
        error->fault = GAME_FAULT_MISSING;
    }
    return found;
}

static bool check_open(const struct hexed_level *level, int32_t place,
                       const struct profile *inheritance, const char **feat,
                       struct game_error *error)
{
    char key[PROFILE_NAME_SIZE];
    if (place == HEXED_NONE || place == level->tuning.hero) {
        return true;
    }
    const struct hexed_entry *entry = &level->definitions[place].entry;
    if (!entry->earned || profile_get(inheritance, name_key(key, "known", entry)) > 0) {
        return true;
    }
    *feat = entry->feat;
    return game_fail(error, nowhere, "'%s' is still locked", entry->id);
}

static void carry(const struct hexed_level *level, const struct wish *wish,
                  struct profile *inheritance)
{
    char key[PROFILE_NAME_SIZE];
    for (int32_t i = level->first[wish->kind]; i < level->first[wish->kind + 1]; i++) {
        const struct hexed_entry *entry = &level->definitions[i].entry;
        if (i == wish->found) {
            profile_set(inheritance, name_key(key, "known", entry), 1);
        }
        if (profile_get(inheritance, name_key(key, "carried", entry)) != (i == wish->found)) {
            profile_set(inheritance, key, i == wish->found);
        }
    }
}

bool hexed_outset_choose(const void *level, const struct game_outset *outset,
                         struct profile *inheritance, const char **feat, struct game_error *error)
{
    struct wish wishes[] = {{HEXED_KIND_HERO, outset->hero}, {HEXED_KIND_TIER, outset->tier}};
    for (size_t i = 0; i < COUNT_OF(wishes); i++) {
        if (wishes[i].id != NULL &&
            !(find(level, &wishes[i], error) &&
              (outset->all_open || check_open(level, wishes[i].found, inheritance, feat, error)))) {
            return false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(wishes); i++) {
        if (wishes[i].id != NULL) {
            carry(level, &wishes[i], inheritance);
        }
    }
    return true;
}
