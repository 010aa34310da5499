/* The [card] and [hero] sections. */
#include "game/cards/level.h"

#include "game/core/fingerprint.h"
#include "game/memory.h"
#include "game/utf8.h"

#include <string.h>

enum { DEFAULT_FUSE = 3, STEP_LIMIT = 99 };

static const char *const effect_names[] = {"nothing", "heal",  "harm", "blade", "shield", "poison",
                                           "coins",   "chest", "bomb", "exit",  "wall",   NULL};

/* The first ones are in the order of the effects, whose defaults they are. */
static const char *const face_names[] = {"blank",  "heart", "monster", "blade", "shield", "flask",
                                         "coins",  "chest", "bomb",    "door",  "stone",  "player",
                                         "knight", "thief", "witch",   "troll", "apple",  NULL};

enum colour { RED, ORANGE, YELLOW, GREEN, TEAL, BLUE, PURPLE, PINK, BROWN, GREY };
static const char *const colour_names[] = {"red",    "orange", "yellow", "green", "teal",  "blue",
                                           "purple", "pink",   "brown",  "grey",  "white", NULL};

#define KIND(type, member) FIELD(type, struct kind, member)

const struct field cards_kind_fields[] = {
    {"name", KIND(FIELD_TEXT, name), .cosmetic = true},
    {"description", KIND(FIELD_TEXT, description), .cosmetic = true},
    {"effect", KIND(FIELD_CHOICE, seen.effect), .choices = effect_names},
    {"face", KIND(FIELD_CHOICE, face), .choices = face_names, .cosmetic = true},
    {"colour", KIND(FIELD_CHOICE, colour), .choices = colour_names, .cosmetic = true},
    {"chance", KIND(FIELD_CHANCE, chance)},
    {"value_base", KIND(FIELD_NUMBER, value_base), 1, WRITTEN_LIMIT},
    {"value_spread", KIND(FIELD_CHANCE, value_spread)},
    {"growth", KIND(FIELD_NUMBER, seen.growth), -STEP_LIMIT, STEP_LIMIT},
    {"value_limit", KIND(FIELD_NUMBER, value_limit), 1, VALUE_LIMIT},
    {"fuse", KIND(FIELD_NUMBER, fuse), 1, FUSE_LIMIT},
    {"contents", KIND(FIELD_SPAN, contents_text)},
    {"remains", KIND(FIELD_SPAN, remains_text)},
    {0},
};

/* A hero is the player's kind of card, and rules. */
struct hero_section {
    struct kind card;
    struct hero rules;
};

#define HERO(type, member) FIELD(type, struct hero_section, member)

const struct field cards_hero_fields[] = {
    {"name", HERO(FIELD_TEXT, card.name), .cosmetic = true},
    {"description", HERO(FIELD_TEXT, card.description), .cosmetic = true},
    {"face", HERO(FIELD_CHOICE, card.face), .choices = face_names, .cosmetic = true},
    {"blade_wear", HERO(FIELD_CHANCE, rules.blade_wear)},
    {"poison_effect", HERO(FIELD_NUMBER, rules.poison_effect), -STEP_LIMIT, STEP_LIMIT},
    {"wraps", HERO(FIELD_BOOL, rules.wraps)},
    {0},
};

struct built_in {
    const char *id;
    enum cards_effect effect;
    enum colour colour;
    const char *name;
    const char *description;
};

static const struct built_in built_ins[KIND_BUILT_IN] = {
    {"player", CARDS_PLAYER, YELLOW, GAME_TEXT("You"), GAME_TEXT("Its number is your health.")},
    {"green", CARDS_HEAL, GREEN, GAME_TEXT("Heart"), GAME_TEXT("Adds its number to your health.")},
    {"red", CARDS_HARM, RED, GAME_TEXT("Monster"), GAME_TEXT("Takes its number off your health.")},
    {"blank", CARDS_NOTHING, GREY, GAME_TEXT("Blank"), GAME_TEXT("Does nothing.")},
    {"stone", CARDS_WALL, GREY, GAME_TEXT("Stone"), GAME_TEXT("Cannot be taken.")},
};

static struct kind *add_kind(struct cards_level *level, const struct built_in *start)
{
    struct kind *kind = &level->kinds[level->kind_count];
    kind->seen.effect = start->effect;
    kind->colour = (int32_t)start->colour;
    kind->face = -1;
    kind->value_base = level->value_base;
    kind->value_spread = CHANCE_CERTAIN;
    kind->value_limit = VALUE_LIMIT;
    kind->fuse = DEFAULT_FUSE;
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
    if (level->kind_count == KIND_LIMIT) {
        game_fail(error, section->at, "more kinds of card than the limit of %d", KIND_LIMIT);
        return NULL;
    }
    return add_kind(level, &(struct built_in){id, CARDS_NOTHING, GREY, id, ""});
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

bool cards_kind_find(const struct cards_level *level, struct ini_span id, int32_t *kind,
                     struct game_error *error)
{
    const char *ids[KIND_LIMIT] = {0};
    for (int32_t i = KIND_GREEN; i < level->kind_count; i++) {
        ids[i - KIND_GREEN] = level->kinds[i].id;
    }
    if (!ini_choice(id, "card", ids, kind, error)) {
        return false;
    }
    *kind += KIND_GREEN;
    return true;
}

bool cards_kinds_list(const struct cards_level *level, struct ini_span list, uint32_t *kinds,
                      struct game_error *error)
{
    struct ini_span id;
    while (list.length > 0 && ini_next_item(&list, &id)) {
        int32_t kind = 0;
        if (!cards_kind_find(level, id, &kind, error)) {
            return false;
        }
        if (!kind_has_value(&level->kinds[kind])) {
            return game_fail(error, id.at, "\"%s\" has no number", level->kinds[kind].id);
        }
        *kinds |= kind_bit(kind);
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
    kind->seen.face = face_names[kind->face < 0 ? (int32_t)kind->seen.effect : kind->face];
    kind->seen.colour = colour_names[kind->colour];
    if (!cards_kinds_list(level, kind->contents_text, &kind->contents, error)) {
        return false;
    }
    for (int32_t i = 0; i < level->kind_count; i++) {
        if ((kind->contents & kind_bit(i)) != 0 && level->kinds[i].seen.effect == CARDS_CHEST) {
            return game_fail(error, kind->contents_text.at, "a chest cannot hold a chest");
        }
    }
    if (kind->remains_text.length == 0) {
        kind->remains = kind->seen.effect == CARDS_BOMB ? KIND_BLANK : kind->remains;
        return true;
    }
    if (!cards_kind_find(level, kind->remains_text, &kind->remains, error)) {
        return false;
    }
    const enum cards_effect effect = level->kinds[kind->remains].seen.effect;
    return (effect != CARDS_CHEST && effect != CARDS_BOMB) ||
           game_fail(error, kind->remains_text.at, "a blast cannot leave a chest or a bomb");
}

bool cards_kinds_read(struct cards_level *level, const struct ini *ini, struct game_error *error)
{
    level->hero = (struct hero){.blade_wear = CHANCE_CERTAIN, .poison_effect = -1};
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
    for (int32_t i = 0; i < level->kind_count; i++) {
        if (!finish_kind(level, &level->kinds[i], error)) {
            return false;
        }
    }
    return true;
}

uint64_t cards_hero_fingerprint(uint64_t hash, const struct cards_level *level)
{
    const struct hero_section hero = {.rules = level->hero};
    const struct hero_section usual = {.rules = {CHANCE_CERTAIN, -1}};
    return fingerprint_fields(hash, cards_hero_fields, &hero, &usual);
}
