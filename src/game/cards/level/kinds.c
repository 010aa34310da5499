#include "game/cards/level/kinds.h"

#include "game/cards/level/keys.h"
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
    struct kind *kind = &level->kinds[level->kind_count];
    *kind = cards_kind_defaults(level);
    kind->seen.effect = start->effect;
    kind->colour = (int32_t)start->colour;
    kind->id_hash = fingerprint_text(0, start->id);
    level->by_id[level->kind_count] = kind;
    kind->remains = level->kind_count++;
    utf8_copy(kind->id, sizeof kind->id, start->id);
    utf8_copy(kind->name, sizeof kind->name, start->name);
    utf8_copy(kind->description, sizeof kind->description, start->description);
    return kind;
}

/* The kind that a section defines or changes. NULL on an error. */
static struct kind *claim_kind(struct cards_level *level, const struct ini_section *section,
                               struct game_error *error)
{
    const char *id = section->name;
    for (int32_t i = KIND_GREEN; i < KIND_BUILT_IN; i++) {
        if (strcmp(id, built_ins[i].id) == 0) {
            return &level->kinds[i];
        }
    }
    if (id[strspn(id, "abcdefghijklmnopqrstuvwxyz_")] != '\0' || strlen(id) >= ID_SIZE ||
        strcmp(id, built_ins[KIND_PLAYER].id) == 0) {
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
    if (kind == NULL || !fields_read(section, cards_kind_fields, kind, error)) {
        return false;
    }
    const ptrdiff_t index = kind - level->kinds;
    if (index < KIND_BUILT_IN && kind->seen.effect != built_ins[index].effect) {
        return game_fail(error, ini_locate(section, "effect"),
                         "the effect of a built-in card cannot change");
    }
    if ((kind->seen.effect == CARDS_CHEST) != (kind->contents_text.length > 0)) {
        return game_fail(error, ini_locate(section, "contents"),
                         "a chest needs contents, and no other card has any");
    }
    return kind->seen.growth == 0 || kind_has_value(kind) ||
           game_fail(error, ini_locate(section, "growth"), "\"%s\" has no number", kind->id);
}

/* Every hero is read, so that a mistake in one shows whichever is chosen. */
static bool read_hero(struct cards_level *level, const struct ini_section *section,
                      struct game_error *error)
{
    struct hero_section hero = {level->kinds[KIND_PLAYER], level->hero};
    if (!fields_read(section, cards_hero_fields, &hero, error)) {
        return false;
    }
    if (ini_span_is(level->hero_text, section->name)) {
        level->kinds[KIND_PLAYER] = hero.card;
        level->hero = hero.rules;
        level->has_hero = true;
    }
    return true;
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

bool cards_kind_read_list(const struct cards_level *level, struct ini_span text,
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
        if (!kind_has_value(&level->kinds[kind])) {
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
    kind->seen.id = kind->id;
    kind->seen.name = kind->name;
    kind->seen.description = kind->description;
    kind->seen.face =
        cards_face_names[kind->face == FACE_OF_EFFECT ? (int32_t)kind->seen.effect : kind->face];
    kind->seen.colour = ink_names[kind->colour];
    kind->seen.value_limit = kind->value_limit == VALUE_LIMIT ? 0 : kind->value_limit;
    if (!cards_kind_read_list(level, kind->contents_text, &kind->contents, error)) {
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

bool cards_kinds_read(struct cards_level *level, const struct ini *ini, struct game_error *error)
{
    level->kinds = memory_allocate(KIND_BUILT_IN + ini->section_count, sizeof *level->kinds);
    level->by_id = memory_allocate(KIND_BUILT_IN + ini->section_count, sizeof(struct kind *));
    for (size_t i = 0; i < COUNT_OF(built_ins); i++) {
        add_kind(level, &built_ins[i]);
    }
    for (size_t i = 0; i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        if ((strcmp(section->kind, "card") == 0 && !read_kind(level, section, error)) ||
            (strcmp(section->kind, "hero") == 0 && !read_hero(level, section, error))) {
            return false;
        }
    }
    if (level->hero_text.length > 0 && !level->has_hero) {
        return game_fail(error, level->hero_text.at, "there is no [hero %.*s]",
                         INI_SPAN(level->hero_text));
    }
    qsort(level->by_id, (size_t)level->kind_count, sizeof(struct kind *), compare_kinds);
    for (int32_t i = 0; i < level->kind_count; i++) {
        if (!finish_kind(level, &level->kinds[i], error)) {
            return false;
        }
        level->kinds[i].seen.remains = &level->kinds[level->kinds[i].remains].seen;
    }
    return true;
}
