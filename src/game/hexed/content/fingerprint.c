/*
 * The floors and the tuning are hashed first, and every definition that they name is noted. Those
 * are hashed in turn and name more. Lists are hashed from their words, so however the rules come to
 * store an effect or a trait, no fingerprint changes.
 */
#include "game/hexed/content/fingerprint.h"

#include "game/core/fingerprint.h"
#include "game/core/mention.h"
#include "game/format/span.h"
#include "game/hexed/content/sections.h"
#include "game/hexed/floor/floor.h"
#include "game/memory.h"

#include <stdlib.h>

/* A block is dealt on several floors, and these parts of its hash are the same on each. */
struct block_hash {
    uint64_t keys;
    uint64_t *symbols; /* NULL until it is first dealt */
};

struct reach {
    const struct hexed_level *level;
    struct block_hash *blocks;
    struct draft *defaults; /* by kind */
    bool noted[HEXED_DEFINITION_LIMIT];
    int16_t queue[HEXED_DEFINITION_LIMIT];
    int32_t count;
    int32_t hashed;
    bool loot;   /* something draws a random item */
    bool trail;  /* something has that trait or effect */
    bool relics; /* something draws a random relic */
    bool elites; /* something marks an enemy */
};

/* Folds in a definition's id, and notes it. Takes HEXED_NONE. */
static uint64_t hash_id(struct reach *reach, uint64_t hash, int32_t place)
{
    if (place != HEXED_NONE && !reach->noted[place]) {
        reach->noted[place] = true;
        reach->queue[reach->count++] = (int16_t)place;
    }
    return fingerprint_text(hash,
                            place == HEXED_NONE ? "" : reach->level->definitions[place].entry.id);
}

/* An item of a list, however it is spaced and spelt. 0 for `none`, and for a trait of 0. */
static uint64_t hash_item(struct reach *reach, struct ini_span item, bool is_trait)
{
    static const struct field any_word = {.ids = ""};
    struct game_error ignored;
    struct ini_span word;
    uint64_t hash = 0;
    bool trail = false;
    for (struct mentions words = {&any_word, item}; mention_next(&words, &word);) {
        int64_t number = 0;
        /* A refusal costs the wording of its error, so a plain word is not even tried. */
        const bool is_word = span_lower(word.text[0]) >= 'a' && span_lower(word.text[0]) <= 'z';
        const bool is_number =
            !is_word && ini_integer(word, "", INT32_MIN, INT32_MAX, &number, &ignored);
        if (is_trait && is_number && number == 0) {
            return 0;
        }
        for (size_t i = 0; !is_number && i < word.length; i++) {
            hash = random_mix(hash, (uint8_t)span_lower(word.text[i]));
        }
        hash = random_mix(random_mix(hash, 0), number);
        trail |= span_is(word, "trail");
        reach->loot |=
            span_is(word, "loot") ||
            (span_is(word, "free") && hexed_content_find_span(reach->level, word) == HEXED_NONE);
        reach->relics |= span_is(word, "relic");
        reach->elites |= span_is(word, "elites");
    }
    reach->trail |= trail;
    return span_is(item, "none") ? 0 : hash;
}

/* A list that names no ids is one of traits, which add up in any order. 0 for an empty list. */
static uint64_t hash_list(struct reach *reach, const struct field *field, struct ini_span list)
{
    struct ini_span item;
    for (struct mentions ids = {field, list}; mention_next(&ids, &item);) {
        hash_id(reach, 0, hexed_content_find_span(reach->level, item));
    }
    uint64_t hash = 0;
    while (ini_next_item(&list, &item)) {
        const uint64_t one = hash_item(reach, item, field->ids == NULL);
        hash = field->ids == NULL || one == 0 ? hash + one : random_mix(hash, (int64_t)one);
    }
    return hash;
}

static uint64_t hash_keys(struct reach *reach, uint64_t hash, const struct field *fields,
                          const void *draft, const void *defaults)
{
    uint64_t sum = 0;
    for (const struct field *field = fields; field->key != NULL; field++) {
        if (field->type == FIELD_SPAN && !field->cosmetic) {
            const struct ini_span *span = (const void *)((const char *)draft + field->offset);
            const uint64_t list = span->length == 0 ? 0 : hash_list(reach, field, *span);
            sum += list == 0 ? 0 : fingerprint_text(list, field->key);
        }
    }
    return random_mix(fingerprint_fields(hash, fields, draft, defaults), (int64_t)sum);
}

/* The sum over the definitions noted since the last call, and over all that those lead to. */
static uint64_t hash_noted(struct reach *reach)
{
    uint64_t sum = 0;
    while (reach->hashed < reach->count) {
        const struct hexed_definition *definition =
            &reach->level->definitions[reach->queue[reach->hashed++]];
        const struct game_section *kind = &hexed_sections[1 + definition->entry.kind];
        struct draft draft = reach->defaults[definition->entry.kind];
        struct game_error ignored;
        fields_read(definition->section, kind->fields, &draft, &ignored);
        reach->loot |= definition->role == ROLE_SHOP && definition->wares > 0;
        reach->relics |= definition->role == ROLE_CACHE || definition->relics > 0;
        reach->elites |= definition->elites > 0;
        uint64_t hash = fingerprint_text(fingerprint_text(0, kind->kind), definition->entry.id);
        /* Whatever it says, an object that speaks stops a journey. */
        hash = random_mix(hash, definition->entry.kind == HEXED_KIND_OBJECT &&
                                    definition->line_count > 0);
        sum +=
            hash_keys(reach, hash, kind->fields, &draft, &reach->defaults[definition->entry.kind]);
    }
    return sum;
}

/* What each symbol may become, whichever character it is written with. The caller frees them. */
static uint64_t *hash_symbols(struct reach *reach, const struct sketch *sketch, bool is_block)
{
    uint64_t *symbols = memory_allocate(sketch->symbol_count, sizeof *symbols);
    int64_t digits = 0;
    for (size_t i = 0; i < sketch->symbol_count; i++) {
        const struct legend_symbol *symbol = &sketch->symbols[i];
        const bool shared = symbol->count > 1 && symbol->glyph >= '0' && symbol->glyph <= '9';
        digits += shared;
        symbols[i] =
            random_mix(is_block && symbol->role == HEXED_TERRAIN_DOOR, shared ? digits : 0);
        for (uint8_t k = 0; k < symbol->count; k++) {
            const struct legend_option option = symbol->options[k];
            reach->loot |= option.thing == LEGEND_LOOT;
            symbols[i] = hash_id(reach, symbols[i], option.terrain);
            symbols[i] = option.thing == LEGEND_LOOT ? fingerprint_text(symbols[i], "loot")
                                                     : hash_id(reach, symbols[i], option.thing);
        }
    }
    return symbols;
}

static uint64_t hash_cells(uint64_t hash, const struct sketch *sketch, const uint64_t *symbols)
{
    hash = random_mix(hash, sketch->cells.width);
    for (size_t i = 0; i < grid_size(&sketch->cells); i++) {
        hash = random_mix(hash, (int64_t)symbols[sketch->cells.cells[i]]);
    }
    return hash;
}

/* A floor with no rule hashes as it did before there were any. */
static uint64_t hash_rule(struct reach *reach, uint64_t hash, int32_t rule)
{
    return rule == HEXED_NONE ? hash : hash_id(reach, hash, rule);
}

static uint64_t hash_drawn(struct reach *reach, const struct floor_drawn *drawn)
{
    uint64_t hash = fingerprint_fields(0, floor_drawn_fields, drawn, &floor_drawn_defaults);
    hash = random_mix(hash, (int64_t)grid_index(&drawn->sketch.cells, drawn->entry));
    hash = random_mix(hash, (int64_t)grid_index(&drawn->sketch.cells, drawn->exit));
    uint64_t *symbols = hash_symbols(reach, &drawn->sketch, false);
    hash = hash_cells(hash_rule(reach, hash, drawn->info.rule), &drawn->sketch, symbols);
    free(symbols);
    return hash;
}

static uint64_t hash_block(struct reach *reach, uint64_t hash, size_t place)
{
    const struct floor_block *block = &reach->level->floors->blocks[place];
    struct block_hash *own = &reach->blocks[place];
    if (own->symbols == NULL) {
        own->keys = fingerprint_sum(floor_block_fields, block, &floor_block_defaults);
        own->symbols = hash_symbols(reach, &block->sketch, true);
    }
    return hash_cells(random_mix(hash, (int64_t)own->keys), &block->sketch, own->symbols);
}

/* Blocks are drawn in the order that they are written, so that order counts. */
static uint64_t hash_region(struct reach *reach, uint64_t hash, int32_t place, int32_t number)
{
    const struct floor_library *library = reach->level->floors;
    const struct floor_region *region = &library->regions.items[place];
    reach->elites |= region->elites > 0;
    hash = fingerprint_fields(hash, floor_region_fields, region, &floor_region_defaults);
    hash = hash_rule(reach, hash, region->rule);
    for (enum hexed_terrain_role role = HEXED_TERRAIN_WALL; role <= HEXED_TERRAIN_EXIT; role++) {
        hash = hash_id(reach, hash, region->legend.terrains[role]);
    }
    for (size_t i = 0; i < library->block_count; i++) {
        const struct floor_block *block = &library->blocks[i];
        const bool dealt = floor_block_is_dealt(block, place, number) &&
                           (block->role != BLOCK_BOSS || number == region->boss_floor) &&
                           (block->role != BLOCK_SHOP || number == region->shop_floor);
        if (dealt || block->always) {
            hash = hash_block(reach, random_mix(hash, dealt), i);
        }
    }
    return hash;
}

static uint64_t hash_generated(struct reach *reach, int32_t number)
{
    uint64_t hash = (uint64_t)reach->level->tuning.size;
    for (int32_t i = 0; i < reach->level->floors->regions.count; i++) {
        if (floor_library_offers(reach->level, i, number)) {
            hash = hash_region(reach, hash, i, number);
        }
    }
    return hash;
}

static bool is_in_pool(const struct hexed_tuning *tuning, const struct hexed_definition *definition)
{
    const struct hexed_entry *entry = &definition->entry;
    /* A shop sells the wares of the floor below it. */
    const bool is_drawn = definition->weight > 0 && definition->depth <= tuning->floors + 1;
    if (entry->kind == HEXED_KIND_FEATURE) {
        const bool surprises = tuning->surprises + tuning->more_surprises > 0;
        return is_drawn && (entry->feature_role == HEXED_FEATURE_ROUTE
                                ? tuning->routes
                                : entry->feature_role == HEXED_FEATURE_SURPRISE && surprises);
    }
    return is_drawn || (entry->kind != HEXED_KIND_ITEM && entry->kind != HEXED_KIND_RELIC &&
                        entry->kind != HEXED_KIND_MARK);
}

/* The ids of a kind that a run draws or picks from, in their order. */
static uint64_t hash_pool(struct reach *reach, uint64_t hash, enum hexed_kind kind)
{
    const struct hexed_level *level = reach->level;
    for (int32_t i = level->first[kind]; i < level->first[kind + 1]; i++) {
        const struct hexed_definition *definition = &level->definitions[i];
        if (definition->entry.dealt && is_in_pool(&level->tuning, definition)) {
            hash = hash_id(reach, hash, i);
        }
    }
    return hash;
}

static uint64_t hash_level(struct reach *reach)
{
    const struct hexed_level *level = reach->level;
    const struct hexed_tuning *tuning = &level->tuning;
    struct tuning_draft draft = hexed_tuning_defaults;
    struct game_error ignored;
    fields_read(level->section, hexed_sections[0].fields, &draft, &ignored);
    /* These three are hashed below, where they are of use. */
    draft.tuning.size = hexed_tuning_defaults.tuning.size;
    draft.stalker = (struct ini_span){0};
    draft.trail = (struct ini_span){0};
    uint64_t hash = hash_keys(reach, 0, hexed_sections[0].fields, &draft, &hexed_tuning_defaults);

    bool burns = false;
    for (int32_t number = tuning->camp ? 0 : 1; number <= HEXED_FLOOR_LIMIT; number++) {
        if (number > tuning->floors && !floor_library_has_finale(level, number)) {
            continue;
        }
        const struct floor_drawn *drawn = level->floors->drawn[number];
        const int32_t candle = floor_info(level, number, -1).candle;
        burns |= candle > 0 || (candle < 0 && number > 0 && tuning->candle > 0);
        hash = random_mix(hash, (int64_t)(drawn != NULL ? hash_drawn(reach, drawn)
                                                        : hash_generated(reach, number)));
    }
    hash = hash_id(reach, hash, burns ? tuning->stalker : HEXED_NONE);
    if (tuning->hexes && tuning->floors > 1) {
        hash = hash_pool(reach, hash, HEXED_KIND_HEX);
    }
    if (tuning->inheritance) {
        hash = hash_pool(reach, hash_pool(reach, hash, HEXED_KIND_ABILITY), HEXED_KIND_TIER);
        hash = hash_pool(reach, hash, HEXED_KIND_HERO);
    }
    hash = hash_pool(reach, hash_pool(reach, hash, HEXED_KIND_FEATURE), HEXED_KIND_ENDING);
    /* Loot may leave a trail, a trail lead to a relic, and so on, until nothing new is noted. */
    uint64_t definitions = 0;
    uint64_t extras = 0;
    do {
        definitions += hash_noted(reach);
        extras = reach->loot ? hash_pool(reach, 0, HEXED_KIND_ITEM) : 0;
        extras = hash_id(reach, extras, reach->trail ? tuning->trail : HEXED_NONE);
        extras = reach->relics ? hash_pool(reach, extras, HEXED_KIND_RELIC) : extras;
        extras = reach->elites ? hash_pool(reach, extras, HEXED_KIND_MARK) : extras;
    } while (reach->hashed < reach->count);
    return random_mix(random_mix(hash, (int64_t)extras), (int64_t)definitions);
}

uint64_t hexed_fingerprint(const void *level)
{
    return ((const struct hexed_level *)level)->fingerprint;
}

void hexed_fingerprint_deal(struct hexed_level *level)
{
    struct reach reach = {level};
    reach.blocks = memory_allocate(level->floors->block_count, sizeof *reach.blocks);
    reach.defaults = memory_allocate(HEXED_KIND_COUNT, sizeof *reach.defaults);
    for (enum hexed_kind kind = 0; kind < HEXED_KIND_COUNT; kind++) {
        reach.defaults[kind] = hexed_draft_defaults(kind);
    }
    level->fingerprint = hash_level(&reach);
    for (size_t i = 0; i < level->floors->block_count; i++) {
        free(reach.blocks[i].symbols);
    }
    free(reach.blocks);
    free(reach.defaults);
    for (int32_t i = 0; i < level->first[HEXED_KIND_COUNT]; i++) {
        struct hexed_definition *definition = &level->definitions[i];
        struct hexed_entry *entry = &definition->entry;
        definition->is_met = reach.noted[i];
        if (entry->kind == HEXED_KIND_ENEMY || entry->kind == HEXED_KIND_TERRAIN) {
            entry->dealt = reach.noted[i];
        }
        const bool is_enemy = entry->kind == HEXED_KIND_ENEMY || entry->kind == HEXED_KIND_MARK;
        const uint32_t moments = is_enemy ? definition->moments : definition->enemy_moments;
        level->enemies_haggle |=
            (entry->dealt || reach.noted[i]) && (moments >> MOMENT_PAY & 1U) != 0;
    }
}
