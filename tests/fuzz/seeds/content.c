#include "fuzz/seeds/seeds.h"

#include "game/core/level_text.h"
#include "game/core/trigger.h"
#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "store/levels/levels.h"

#include <string.h>

/* The two games' private headers cannot stand in one file. */
extern const struct trigger_grammar cards_grammar, hexed_grammar;

enum { PLAYED_EVERY = 24, BLOCK_EVERY = 12 };

#define CARDS "[edition 2]\n[cards]\nhealth = 12\nmax_health = 20\n"
#define BOARD(card) "[board]\n-2 " card " +3\n? @ " card "\n-4 -1 ?\n"
#define RUN "hero = pawn\ncoins = 9\nacts = trip\n[hero pawn]\ndeck = green 4\n"
#define ACT "[act trip]\ndeck = red 2, green 3\nshop_at = 2\nboss_at = 5\nboss = "
#define HEXED "[edition 2]\n[hexed]\nfloors = 1\ncamp = no\n"
#define ROOM(thing)                                                                                \
    "[floor 1]\nawake = yes\nlegend = b " thing                                                    \
    "\n[map 1]\n######\n#.b..#\n#b<b>#\n#....#\n######\n"

/* A level that brings a section into play. `$` stands for its name. */
static const struct {
    const char *game;
    const char *kind;
    const char *owner; /* of its triggers, in that target's words */
    const char *level;
} stages[] = {
    {"cards", "card", "card", CARDS BOARD("$3")},
    {"cards", "boss", "boss", CARDS BOARD("$9")},
    {"cards", "relic", "relic", CARDS "relics = $\n" BOARD("-3")},
    {"cards", "hero", "hero", CARDS "hero = $\n" BOARD("-3")},
    {"cards", "tier", "relic", CARDS "tiers = $\n" RUN ACT "ogre\n"},
    {"cards", "act", "relic", CARDS "hero = knight\nmerchant = merchant\nacts = $\n"},
    {"hexed", "terrain", "hero", HEXED ROOM("$")},
    {"hexed", "enemy", "enemy", HEXED ROOM("$")},
    {"hexed", "object", "hero", HEXED ROOM("$")},
    {"hexed", "item", "item", HEXED "pack = $\n" ROOM("hound")},
    {"hexed", "relic", "hero",
     HEXED ROOM("it") "[object it]\nglyph = i\nsolid = yes\neffects = relic\n"},
    {"hexed", "hero", "hero", HEXED "hero = $\n" ROOM("hound")},
    {"hexed", "action", "enemy", HEXED ROOM("it") "[enemy it]\nglyph = i\nactions = $\n"},
    {"hexed", "ability", "hero", HEXED "hero = it\n" ROOM("hound") "[hero it]\nability = $\n"},
    {"hexed", "mark", "enemy", HEXED ROOM("hound")},
    {"hexed", "hex", "hero", HEXED "hexes = yes\n" ROOM("hound")},
    {"hexed", "tier", "hero", HEXED ROOM("hound")},
    {"hexed", "feature", "hero", HEXED ROOM("hound")},
    {"hexed", "ending", "hero",
     "[edition 2]\n[hexed]\nfloors = 1\n; map_0 floor_0 map_10 floor_10\n" ROOM("hound")},
    {"hexed", "region", "hero", HEXED "size = 14\n"},
};

static void write_section(const struct ini_section *section, struct buffer *out)
{
    ini_write_section(out, section->kind, section->name);
    for (size_t i = 0; i < section->line_count; i++) {
        const bool is_start = strncmp(section->lines[i].text, "from =", strlen("from =")) == 0;
        buffer_format(out, "%s\n", is_start ? "from = 1" : section->lines[i].text);
    }
}

static bool has_value(const struct ini_section *section, const char *key, const char *value)
{
    struct ini_pair pair;
    return ini_find_pair(section, key, &pair) != NULL && ini_span_is(pair.value, value);
}

/* Writes out the first block of a region, and names those with a role and a few of the rest. */
static void write_blocks(const struct ini *content, const char *region, struct buffer *out)
{
    size_t count = 0;
    for (size_t i = 0; i < content->section_count; i++) {
        const struct ini_section *block = &content->sections[i];
        if (strcmp(block->kind, "block") != 0 || !has_value(block, "region", region)) {
            continue;
        }
        if (count++ == 0) {
            write_section(block, out);
            write_section(ini_find(content, "cells", block->name), out);
        } else if (count % BLOCK_EVERY == 0 || has_value(block, "role", "shop") ||
                   has_value(block, "role", "boss") || has_value(block, "role", "start")) {
            buffer_format(out, "; %s\n", block->name);
        }
    }
}

/* A hex's "gift_on_kill" is any other owner's "on_kill". */
static void add_triggers(const char *game, const char *owner, const struct ini_section *section)
{
    struct buffer text = {0};
    struct ini_pair pair;
    for (size_t next = 0; ini_next_pair(section, &next, &pair);) {
        const char *moment = strstr(pair.key.text, "on_");
        moment = ini_span_is(pair.key, "ability") ? pair.key.text : moment;
        if (moment != NULL && moment < pair.key.text + pair.key.length) {
            const bool is_enemy = strncmp(pair.key.text, "enemy_", strlen("enemy_")) == 0;
            buffer_format(&text, "%s %s\n%s\n", game, is_enemy ? "enemy" : owner, moment);
            seeds_add("triggers", &text);
        }
    }
}

static void add_section(const struct game_words *words, const struct ini *content, size_t place)
{
    const struct ini_section *section = &content->sections[place];
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        if (strcmp(stages[i].game, words->rules->name) != 0 ||
            strcmp(stages[i].kind, section->kind) != 0) {
            continue;
        }
        for (const char *next = stages[i].level; *next != '\0'; next++) {
            buffer_add_bytes(&text, *next == '$' ? section->name : next,
                             *next == '$' ? strlen(section->name) : 1);
        }
        write_section(section, &text);
        write_blocks(content, section->name, &text);
        seeds_add_level(words, &text, place % PLAYED_EVERY == 0);
        add_triggers(stages[i].game, stages[i].owner, section);
    }
}

/* Every key and choice, also those that nothing shipped uses. */
static void add_keys(const struct game_section *kind)
{
    struct buffer text = {0};
    for (; kind->kind != NULL; kind++) {
        buffer_format(&text, kind->named ? "[%s it]\n" : "[%s]\n", kind->kind);
        for (const struct field *field = kind->fields; field != NULL && field->key != NULL;
             field++) {
            buffer_format(&text, "%s = 1\n", field->key);
            for (const char *const *choice = field->choices; choice != NULL && *choice != NULL;
                 choice++) {
                buffer_format(&text, "%s = %s\n", field->key, *choice);
            }
        }
    }
    seeds_add("level.words", &text);
}

/* `format` takes a moment, a word and its argument. */
static void add_words(const struct trigger_grammar *grammar, struct trigger_table table,
                      const char *format, struct buffer *out)
{
    static const char *const arguments[] = {[TRIGGER_BARE] = "", " 2", " it"};
    int32_t moment = 0;
    for (int32_t row = 0; trigger_word(table, row)->name != NULL; row++) {
        moment = trigger_word(grammar->moments, moment + 1)->name == NULL ? 0 : moment + 1;
        const char *key = trigger_word(grammar->moments, moment)->name;
        buffer_add(out, strncmp(key, "on_", strlen("on_")) == 0 ? "" : "on_");
        buffer_format(out, format, key, trigger_word(table, row)->name,
                      arguments[trigger_word(table, row)->argument]);
    }
}

static void add_grammar(const struct trigger_grammar *grammar)
{
    struct buffer text = {0};
    add_words(grammar, grammar->effects, "%s = %s%s\n", &text);
    add_words(grammar, grammar->conditions, "%s = if %s%s: heal 1\n", &text);
    add_words(grammar, grammar->targets, "%s = heal 1 to %s%s\n", &text);
    add_words(grammar, grammar->quantities, "%s = heal %s%s\n", &text);
    seeds_add("triggers.words", &text);
}

void seeds_add_content(const struct game_words *words)
{
    struct game_error error;
    const bool is_cards = strcmp(words->rules->name, "cards") == 0;
    struct level *level = levels_load(NULL, words->rules, is_cards ? "adventure" : NULL, &error);
    fuzz_require_result(level, "a built-in level parses", &error);
    for (size_t i = 0; i < level_text(level)->section_count; i++) {
        add_section(words, level_text(level), i);
    }
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        struct buffer text = {0};
        buffer_format(&text, "%s %s\n", stages[i].game, stages[i].owner);
        seeds_add("triggers", &text);
    }
    add_keys(words->rules->sections);
    add_grammar(is_cards ? &cards_grammar : &hexed_grammar);
    level_release(level);
}
