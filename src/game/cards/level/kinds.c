#include "game/cards/level/kinds.h"

#include "game/cards/level/behaviour.h"
#include "game/cards/level/keys.h"
#include "game/cards/level/looks.h"
#include "game/core/fingerprint.h"
#include "game/core/ink.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "game/utf8.h"

#include <stdlib.h>
#include <string.h>

struct built_in {
    const char *id;
    enum cards_effect effect;
    enum ink colour;
    const char *name;
    const char *description;
};

static const struct built_in built_ins[KIND_BUILT_IN] = {
    {"player", CARDS_PLAYER, INK_YELLOW, GAME_TEXT("You"), GAME_TEXT("Its number is your health.")},
    {"green", CARDS_HEAL, INK_GREEN, GAME_TEXT("Heart"),
     GAME_TEXT("Adds its number to your health.")},
    {"red", CARDS_HARM, INK_RED, GAME_TEXT("Monster"),
     GAME_TEXT("Takes its number off your health.")},
    {"blank", CARDS_NOTHING, INK_GREY, GAME_TEXT("Blank"), GAME_TEXT("Does nothing.")},
    {"stone", CARDS_WALL, INK_GREY, GAME_TEXT("Stone"), GAME_TEXT("Cannot be taken.")},
};

static struct kind *add_kind(struct cards_level *level, const struct built_in *start)
{
    struct kind *kind = &level->kinds[level->total_count];
    *kind = cards_kind_defaults(level);
    kind->seen.effect = start->effect;
    kind->colour = (int32_t)start->colour;
    kind->id_hash = fingerprint_text(0, start->id);
    level->by_id[level->total_count] = kind;
    kind->remains = level->total_count++;
    utf8_copy(kind->id, sizeof kind->id, start->id);
    kind->trigger_text = memory_allocate(MOMENT_COUNT, sizeof *kind->trigger_text);
    kind->seen.name = start->name;
    kind->seen.description = start->description;
    return kind;
}

static const char *keep(struct cards_level *level, const char *words)
{
    return pool_copy_text(&level->pool, words, strlen(words));
}

/* Reads the keys of the kind's role over what it has. */
static bool read_keys(struct cards_level *level, const struct ini_section *section,
                      struct kind *kind, struct game_error *error)
{
    struct kind_draft draft = {*kind};
    utf8_copy(draft.name, sizeof draft.name, kind->seen.name);
    utf8_copy(draft.description, sizeof draft.description, kind->seen.description);
    if (!fields_read(section, cards_role_fields[kind->seen.role], &draft, error)) {
        return false;
    }
    *kind = draft.kind;
    memcpy(kind->trigger_text, draft.trigger_text, sizeof draft.trigger_text);
    kind->seen.name = keep(level, draft.name);
    kind->seen.description = keep(level, draft.description);
    kind->seen.ability_name = keep(level, draft.ability_name);
    kind->seen.ability_description = keep(level, draft.ability_description);
    kind->seen.feat = keep(level, draft.feat);
    return true;
}

static bool is_good_id(const char *id)
{
    return id[strspn(id, "abcdefghijklmnopqrstuvwxyz_")] == '\0' && strlen(id) < ID_SIZE;
}

/* The place of the built-in card with this id, other than the player, or -1. */
static int32_t find_built_in(const char *id)
{
    for (int32_t i = KIND_GREEN; i < KIND_BUILT_IN; i++) {
        if (strcmp(id, built_ins[i].id) == 0) {
            return i;
        }
    }
    return -1;
}

/* The kind that a section defines or changes. NULL on an error. */
static struct kind *claim_kind(struct cards_level *level, const struct ini_section *section,
                               struct game_error *error)
{
    const char *id = section->name;
    const int32_t built_in = find_built_in(id);
    if (built_in >= 0) {
        return &level->kinds[built_in];
    }
    if (!is_good_id(id) || strcmp(id, built_ins[KIND_PLAYER].id) == 0) {
        game_fail(error, section->at, "a card's id is up to %d Latin letters, and not \"player\"",
                  ID_SIZE - 1);
        return NULL;
    }
    return add_kind(level, &(struct built_in){id, CARDS_NOTHING, INK_GREY, id, ""});
}

static bool read_kind(struct cards_level *level, const struct ini_section *section,
                      struct game_error *error)
{
    struct kind *kind = claim_kind(level, section, error);
    if (kind == NULL || !read_keys(level, section, kind, error)) {
        return false;
    }
    const ptrdiff_t index = kind - level->kinds;
    if (index < KIND_BUILT_IN && kind->seen.effect != built_ins[index].effect) {
        return game_fail(error, ini_locate(section, "effect"),
                         "the effect of a built-in card cannot change");
    }
    return (kind->seen.effect == CARDS_CHEST) == (kind->contents_text.length > 0) ||
           game_fail(error, ini_locate(section, "contents"),
                     "a chest needs contents, and no other card has any");
}

static bool read_boss(struct cards_level *level, const struct ini *ini,
                      const struct ini_section *section, struct game_error *error)
{
    if (ini_find(ini, "card", section->name) != NULL || find_built_in(section->name) >= 0) {
        return game_fail(error, section->at, "a card has this id already");
    }
    struct kind *kind = claim_kind(level, section, error);
    if (kind == NULL) {
        return false;
    }
    kind->seen.role = CARDS_ROLE_BOSS;
    kind->seen.effect = CARDS_HARM;
    kind->colour = INK_RED;
    return read_keys(level, section, kind, error);
}

/* Every hero is read, so that a mistake in one shows whichever is chosen. */
static bool read_held(struct cards_level *level, enum cards_role role,
                      const struct ini_section *section, struct game_error *error)
{
    struct built_in start = {section->name, CARDS_NOTHING, INK_WHITE, section->name, ""};
    if (role == CARDS_ROLE_HERO) {
        start = built_ins[KIND_PLAYER];
        start.id = section->name;
    }
    if (role == CARDS_ROLE_HERO && ini_span_is(level->hero_text, section->name)) {
        level->hero = level->total_count;
    }
    struct kind *kind = add_kind(level, &start);
    kind->seen.role = role;
    if (!read_keys(level, section, kind, error)) {
        return false;
    }
    /* A hero without a deck is never named in a save or a profile. */
    return (role == CARDS_ROLE_HERO && kind->deck_text.length == 0) || is_good_id(section->name) ||
           game_fail(error, section->at, "an id is up to %d Latin letters", ID_SIZE - 1);
}

static int compare_id(const void *key, const void *item)
{
    const struct ini_span *id = key;
    const char *other = (*(const struct kind *const *)item)->id;
    size_t i = 0;
    while (i < id->length && other[i] != '\0' && span_lower(id->text[i]) == other[i]) {
        i++;
    }
    return (i < id->length ? span_lower(id->text[i]) : '\0') - other[i];
}

static int compare_kinds(const void *one, const void *other)
{
    const struct ini_span id = ini_span_of((*(const struct kind *const *)one)->id);
    return compare_id(&id, other);
}

int32_t cards_kind_find(const struct cards_level *level, struct ini_span id)
{
    const struct kind *const *found =
        bsearch(&id, level->by_id, (size_t)level->kind_count, sizeof(struct kind *), compare_id);
    return found == NULL ? -1 : (int32_t)(*found - level->kinds);
}

int32_t cards_kind_find_role(const struct cards_level *level, enum cards_role role,
                             struct ini_span id)
{
    if (role <= CARDS_ROLE_BOSS) {
        const int32_t card = cards_kind_find(level, id);
        return card >= 0 && level->kinds[card].seen.role == role ? card : -1;
    }
    for (int32_t i = level->kind_count; i < level->total_count; i++) {
        if (level->kinds[i].seen.role == role && ini_span_is(id, level->kinds[i].id)) {
            return i;
        }
    }
    return -1;
}

int32_t cards_kind_find_any(const struct cards_level *level, const char *id)
{
    int32_t kind = cards_kind_find(level, ini_span_of(id));
    for (enum cards_role role = CARDS_ROLE_RELIC; kind < 0 && role <= CARDS_ROLE_ACT; role++) {
        kind = cards_kind_find_role(level, role, ini_span_of(id));
    }
    return kind;
}

bool cards_kind_read(const struct cards_level *level, struct ini_span id, int32_t *kind,
                     struct game_error *error)
{
    *kind = cards_kind_find(level, id);
    if (*kind > KIND_PLAYER) {
        return true;
    }
    /* Only for its error, which lists the ids or offers the nearest. */
    const char **ids = memory_allocate((size_t)level->kind_count, sizeof *ids);
    for (int32_t i = KIND_GREEN; i < level->kind_count; i++) {
        ids[i - KIND_GREEN] = level->kinds[i].id;
    }
    ini_choice(id, "card", ids, kind, error);
    free(ids);
    return false;
}

bool cards_kind_read_list(const struct cards_level *level, struct ini_span text, bool needs_value,
                          struct kind_list *list, struct game_error *error)
{
    if (text.length == 0) {
        return true;
    }
    /* Each kind is first flagged in its own place, and the flags then become the list. */
    list->items = memory_allocate((size_t)level->kind_count, sizeof *list->items);
    for (struct ini_span id; text.length > 0 && ini_next_item(&text, &id);) {
        int32_t kind = 0;
        if (!cards_kind_read(level, id, &kind, error)) {
            return false;
        }
        if (needs_value && !kind_has_value(&level->kinds[kind])) {
            return game_fail(error, id.at, "\"%s\" has no number", level->kinds[kind].id);
        }
        list->items[kind] = true;
    }
    for (int32_t kind = 0; kind < level->kind_count; kind++) {
        if (list->items[kind]) {
            list->items[list->count++] = (uint16_t)kind;
        }
    }
    return true;
}

/* Looks up the kinds that one names, now that all are known. */
static bool finish_kind(const struct cards_level *level, struct kind *kind,
                        struct game_error *error)
{
    if (!cards_kind_read_list(level, kind->contents_text, true, &kind->contents, error)) {
        return false;
    }
    for (int32_t i = 0; i < kind->contents.count; i++) {
        if (level->kinds[kind->contents.items[i]].seen.effect == CARDS_CHEST) {
            return game_fail(error, kind->contents_text.at, "a chest cannot hold a chest");
        }
    }
    if (kind->remains_text.length == 0) {
        kind->remains = kind->seen.effect == CARDS_BOMB ? KIND_BLANK : kind->remains;
        return true;
    }
    if (!cards_kind_read(level, kind->remains_text, &kind->remains, error)) {
        return false;
    }
    const enum cards_effect effect = level->kinds[kind->remains].seen.effect;
    return (effect != CARDS_CHEST && effect != CARDS_BOMB) ||
           game_fail(error, kind->remains_text.at, "a blast cannot leave a chest or a bomb");
}

/* Cards and bosses come first in the table. */
static bool read_sections(struct cards_level *level, const struct ini *ini,
                          struct game_error *error)
{
    for (size_t i = 0; i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        if ((strcmp(section->kind, "card") == 0 && !read_kind(level, section, error)) ||
            (strcmp(section->kind, "boss") == 0 && !read_boss(level, ini, section, error))) {
            return false;
        }
    }
    level->kind_count = level->total_count;
    for (size_t i = 0; i < ini->section_count; i++) {
        for (enum cards_role role = CARDS_ROLE_RELIC; role <= CARDS_ROLE_ACT; role++) {
            if (strcmp(ini->sections[i].kind, cards_role_names[role]) == 0 &&
                !read_held(level, role, &ini->sections[i], error)) {
                return false;
            }
        }
    }
    return level->hero_text.length == 0 || level->hero != KIND_PLAYER ||
           game_fail(error, level->hero_text.at, "there is no [hero %.*s]",
                     INI_SPAN(level->hero_text));
}

bool cards_kinds_read(struct cards_level *level, const struct ini *ini, struct game_error *error)
{
    level->kinds = memory_allocate(KIND_BUILT_IN + ini->section_count, sizeof *level->kinds);
    level->by_id = memory_allocate(KIND_BUILT_IN + ini->section_count, sizeof(struct kind *));
    for (size_t i = 0; i < COUNT_OF(built_ins); i++) {
        add_kind(level, &built_ins[i]);
    }
    if (!read_sections(level, ini, error)) {
        return false;
    }
    qsort(level->by_id, (size_t)level->kind_count, sizeof(struct kind *), compare_kinds);
    for (int32_t i = 0; i < level->total_count; i++) {
        if (!cards_behaviour_read(level, &level->kinds[i], ini, error)) {
            return false;
        }
        free(level->kinds[i].trigger_text);
        level->kinds[i].trigger_text = NULL;
    }
    for (int32_t i = 0; i < level->total_count; i++) {
        struct kind *kind = &level->kinds[i];
        if (!finish_kind(level, kind, error)) {
            return false;
        }
        kind->seen.remains = &level->kinds[kind->remains].seen;
        if (!cards_looks_publish(kind, ini, error)) {
            return false;
        }
    }
    return true;
}

struct game_position cards_kind_locate(const struct kind *kind, const struct ini *ini,
                                       const char *key)
{
    return ini_locate(ini_find(ini, cards_role_names[kind->seen.role], kind->id), key);
}
