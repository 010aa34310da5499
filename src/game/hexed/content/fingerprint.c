/*
 * The floors and the tuning are hashed first, and every definition that they name is noted. Those
 * are hashed in turn and name more.
 */
#include "game/hexed/content/fingerprint.h"

#include "game/core/fingerprint.h"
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
    bool noted[HEXED_DEFINITION_LIMIT];
    int16_t queue[HEXED_DEFINITION_LIMIT];
    int32_t count;
    int32_t hashed;
    uint32_t sources; /* that something draws on */
};

static void note(struct reach *reach, int32_t place)
{
    if (place != HEXED_NONE && !reach->noted[place]) {
        reach->noted[place] = true;
        reach->queue[reach->count++] = (int16_t)place;
    }
}

static void note_source(struct reach *reach, enum hexed_source source, bool is_drawn_on)
{
    reach->sources |= is_drawn_on ? source : 0;
}

/* Folds in a definition's id, and notes it. Takes HEXED_NONE. */
static uint64_t hash_id(struct reach *reach, uint64_t hash, int32_t place)
{
    note(reach, place);
    return fingerprint_text(hash,
                            place == HEXED_NONE ? "" : reach->level->definitions[place].entry.id);
}

static uint64_t hash_gist(struct reach *reach, uint64_t hash, const struct hexed_gist *gist)
{
    for (int32_t i = 0; i < gist->named_count; i++) {
        note(reach, gist->named[i]);
    }
    reach->sources |= gist->sources;
    return random_mix(random_mix(hash, (int64_t)gist->values), (int64_t)gist->lists);
}

/* The sum over the definitions noted since the last call, and over all that those lead to. */
static uint64_t hash_noted(struct reach *reach)
{
    uint64_t sum = 0;
    while (reach->hashed < reach->count) {
        const struct hexed_definition *definition =
            &reach->level->definitions[reach->queue[reach->hashed++]];
        const struct game_section *kind = &hexed_sections[1 + definition->entry.kind];
        note_source(reach, SOURCE_LOOT, definition->role == ROLE_SHOP && definition->wares > 0);
        note_source(reach, SOURCE_RELICS, definition->role == ROLE_CACHE || definition->relics > 0);
        note_source(reach, SOURCE_ELITES, definition->elites > 0);
        uint64_t hash = fingerprint_text(fingerprint_text(0, kind->kind), definition->entry.id);
        /* Whatever it says, an object that speaks stops a journey. */
        hash = random_mix(hash, definition->entry.kind == HEXED_KIND_OBJECT &&
                                    definition->line_count > 0);
        sum += hash_gist(reach, hash, &definition->gist);
    }
    return sum;
}

/* What each symbol may become, whichever character it is written with. The caller frees them. */
static uint64_t *hash_symbols(struct reach *reach, const struct sketch *sketch, bool is_block)
{
    uint64_t *symbols = memory_allocate(sketch->symbol_count, sizeof *symbols);
    int64_t digits = 0;
    for (size_t i = 0; i < sketch->symbol_count; i++) {
        const struct sketch_symbol *symbol = &sketch->symbols[i];
        const bool shared = symbol->count > 1 && symbol->glyph >= '0' && symbol->glyph <= '9';
        digits += shared;
        symbols[i] =
            random_mix(is_block && symbol->role == HEXED_TERRAIN_DOOR, shared ? digits : 0);
        for (uint8_t k = 0; k < symbol->count; k++) {
            const struct legend_option option = symbol->options[k];
            note_source(reach, SOURCE_LOOT, option.thing == LEGEND_LOOT);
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
    note_source(reach, SOURCE_ELITES, region->elites > 0);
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

static struct hexed_gist gist_of_tuning(struct hexed_level *level)
{
    struct tuning_draft draft = hexed_tuning_defaults;
    struct game_error ignored;
    fields_read(level->section, hexed_sections[0].fields, &draft, &ignored);
    /* These three are hashed only where they are of use. */
    draft.tuning.size = hexed_tuning_defaults.tuning.size;
    draft.stalker = (struct ini_span){0};
    draft.trail = (struct ini_span){0};
    return hexed_gist_of(level, hexed_sections[0].fields, &draft, &hexed_tuning_defaults);
}

static bool draws_on(const struct reach *reach, enum hexed_source source)
{
    return (reach->sources & source) != 0;
}

static uint64_t hash_level(struct reach *reach, uint64_t hash)
{
    const struct hexed_level *level = reach->level;
    const struct hexed_tuning *tuning = &level->tuning;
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
        extras = draws_on(reach, SOURCE_LOOT) ? hash_pool(reach, 0, HEXED_KIND_ITEM) : 0;
        extras = hash_id(reach, extras, draws_on(reach, SOURCE_TRAIL) ? tuning->trail : HEXED_NONE);
        extras =
            draws_on(reach, SOURCE_RELICS) ? hash_pool(reach, extras, HEXED_KIND_RELIC) : extras;
        extras =
            draws_on(reach, SOURCE_ELITES) ? hash_pool(reach, extras, HEXED_KIND_MARK) : extras;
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
    const struct hexed_gist tuning = gist_of_tuning(level);
    level->fingerprint = hash_level(&reach, hash_gist(&reach, 0, &tuning));
    for (size_t i = 0; i < level->floors->block_count; i++) {
        free(reach.blocks[i].symbols);
    }
    free(reach.blocks);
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
