/* Reading regions, and gathering a level's blocks and hand-drawn floors. */
#include "game/hexed/floor/library.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum { ENEMY_LIMIT = 36 };

#define REGION(type, member) FIELD(type, struct floor_region, member)

const struct field floor_region_fields[] = {
    {"name", REGION(FIELD_TEXT, name), .required = true},
    {"ink", REGION(FIELD_CHOICE, ink), .choices = hexed_ink_names},
    {"from", REGION(FIELD_NUMBER, from), .low = 1, .high = HEXED_FLOOR_LIMIT},
    {"boss_floor", REGION(FIELD_NUMBER, boss_floor), .high = HEXED_FLOOR_LIMIT},
    {"extra_candle", REGION(FIELD_NUMBER, extra_candle), .high = HEXED_NUMBER_LIMIT},
    {"boss_candle", REGION(FIELD_NUMBER, boss_candle), .high = HEXED_NUMBER_LIMIT},
    {"shop_floor", REGION(FIELD_NUMBER, shop_floor), .high = HEXED_FLOOR_LIMIT},
    {"enemies", REGION(FIELD_NUMBER, enemies), .high = ENEMY_LIMIT},
    {"more_enemies", REGION(FIELD_NUMBER, more_enemies), .high = ENEMY_LIMIT},
    {"loops", REGION(FIELD_CHANCE, loops)},
    {"doors", REGION(FIELD_CHANCE, doors)},
    {"halls", REGION(FIELD_CHANCE, halls)},
    {"wall", REGION(FIELD_SPAN, wall_id)},
    {"ground", REGION(FIELD_SPAN, ground_id)},
    {"door", REGION(FIELD_SPAN, door_id)},
    {"legend", REGION(FIELD_SPAN, legend_text)},
    {0},
};

static const struct floor_region usual_region = {
    .from = 1,
    .enemies = 6,
    .more_enemies = 1,
    .loops = 85 * CHANCE_PERCENT,
    .doors = 50 * CHANCE_PERCENT,
    .halls = 25 * CHANCE_PERCENT,
};

bool floor_library_refer(const struct floor_library *library, struct ini_span id, int32_t *region,
                         struct game_error *error)
{
    const char *ids[FLOOR_REGION_LIMIT + 1] = {NULL};
    for (int32_t i = 0; i < library->region_count; i++) {
        ids[i] = library->regions[i].id;
    }
    if (library->region_count == 0) {
        return game_fail(error, id.at, "this level has no regions");
    }
    return ini_choice(id, "region", ids, region, error);
}

int32_t floor_library_region(const struct floor_library *library, int32_t number)
{
    int32_t found = -1;
    for (int32_t i = 0; i < library->region_count; i++) {
        const int32_t from = library->regions[i].from;
        if (from <= number && (found < 0 || from >= library->regions[found].from)) {
            found = i;
        }
    }
    return found;
}

/* Reads a terrain that must be fit to walk on or else solid. No id leaves `*terrain` alone. */
static bool read_terrain(const struct hexed_level *level, struct ini_span id, bool walkable,
                         int32_t *terrain, struct game_error *error)
{
    if (id.length == 0) {
        return true;
    }
    if (!hexed_content_refer(level, id, 1U << HEXED_KIND_TERRAIN, terrain, error)) {
        return false;
    }
    const struct hexed_entry *entry = &level->definitions[*terrain].entry;
    if (walkable && !entry->walkable) {
        return game_fail(error, id.at, "%s cannot be walked on unharmed", entry->id);
    }
    return walkable || entry->solid || game_fail(error, id.at, "%s is not solid", entry->id);
}

static bool read_region(const struct hexed_level *level, struct floor_library *library,
                        const struct ini_section *section, struct game_error *error)
{
    if (library->region_count == FLOOR_REGION_LIMIT) {
        return game_fail(error, section->at, "a level has at most %d regions", FLOOR_REGION_LIMIT);
    }
    struct floor_region *region = &library->regions[library->region_count++];
    struct sketch_legend *legend = &region->legend;
    *region = usual_region;
    *legend = library->legend;
    region->id = section->name;
    if (!fields_read(section, floor_region_fields, region, error) ||
        !read_terrain(level, region->wall_id, false, &legend->wall, error) ||
        !read_terrain(level, region->ground_id, true, &legend->ground, error)) {
        return false;
    }
    sketch_legend_set(legend, '#', legend->wall);
    sketch_legend_set(legend, '.', legend->ground);
    region->door = legend->symbols['+'].options[0].terrain;
    return read_terrain(level, region->door_id, true, &region->door, error) &&
           sketch_legend_read(level, region->legend_text, legend, error);
}

static size_t count_sections(const struct ini *ini, const char *kind)
{
    size_t count = 0;
    for (size_t i = 0; i < ini->section_count; i++) {
        count += strcmp(ini->sections[i].kind, kind) == 0;
    }
    return count;
}

/* The generator's promise of a way through rests on these five glyphs. */
static bool start_legend(const struct hexed_level *level, struct sketch_legend *legend,
                         struct game_position at, struct game_error *error)
{
    sketch_legend_start(level, legend);
    const struct sketch_symbol *wall = &legend->symbols['#'];
    if (wall->count == 0 || wall->options[0].thing != HEXED_NONE ||
        !level->definitions[legend->wall].entry.solid) {
        return game_fail(error, at, "the level needs a solid terrain with the glyph '#'");
    }
    for (const char *glyph = ".+<>"; *glyph != '\0'; glyph++) {
        const struct sketch_symbol *symbol = &legend->symbols[(uint8_t)*glyph];
        const bool missing = symbol->count == 0 || symbol->options[0].thing != HEXED_NONE;
        if (missing && *glyph != '.') {
            sketch_legend_set(legend, *glyph, legend->ground);
        } else if (missing || !sketch_is_safe(level, symbol)) {
            return game_fail(error, at, "the level needs a walkable terrain with the glyph '%c'",
                             *glyph);
        }
    }
    return true;
}

static bool read_section(const struct hexed_level *level, struct floor_library *library,
                         const struct ini *ini, const struct ini_section *section,
                         struct game_error *error)
{
    if (strcmp(section->kind, "block") == 0) {
        struct floor_block *block = &library->blocks[library->block_count++];
        return floor_block_read(level, library, ini, section, block, error);
    }
    if (strcmp(section->kind, "map") == 0) {
        return floor_drawn_read(level, library, ini, section, error);
    }
    const char *partner = strcmp(section->kind, "cells") == 0   ? "block"
                          : strcmp(section->kind, "floor") == 0 ? "map"
                                                                : NULL;
    return partner == NULL || ini_find(ini, partner, section->name) != NULL ||
           game_fail(error, section->at, "[%s %s] needs a [%s %s] to go with it", section->kind,
                     section->name, partner, section->name);
}

static bool check_run(const struct hexed_level *level, const struct floor_library *library,
                      const struct ini_section *main, struct game_error *error)
{
    const struct hexed_tuning *tuning = &level->tuning;
    if (tuning->size % FLOOR_BLOCK_SIDE != 0) {
        return game_fail(error, ini_locate(main, "size"), "size must be a multiple of %d",
                         FLOOR_BLOCK_SIDE);
    }
    for (int32_t number = tuning->camp ? 0 : 1; number <= tuning->floors; number++) {
        if (library->drawn[number] == NULL && floor_library_region(library, number) < 0) {
            return game_fail(error, ini_locate(main, number == 0 ? "camp" : "floors"),
                             "floor %d has neither a [map %d] nor a region", number, number);
        }
    }
    return true;
}

static bool read_library(const struct hexed_level *level, struct floor_library *library,
                         const struct ini *ini, struct game_error *error)
{
    const struct ini_section none = {"hexed", "", {ini->file}};
    const struct ini_section *found = ini_find(ini, "hexed", "");
    const struct ini_section *main = found != NULL ? found : &none;
    bool good = start_legend(level, &library->legend, main->at, error);
    for (size_t i = 0; good && i < ini->section_count; i++) {
        good = strcmp(ini->sections[i].kind, "region") != 0 ||
               read_region(level, library, &ini->sections[i], error);
    }
    for (size_t i = 0; good && i < ini->section_count; i++) {
        good = read_section(level, library, ini, &ini->sections[i], error);
    }
    return good && check_run(level, library, main, error);
}

struct floor_library *floor_library_parse(const struct hexed_level *level, const struct ini *ini,
                                          struct game_error *error)
{
    struct floor_library *library = memory_allocate(1, sizeof *library);
    library->regions = memory_allocate(count_sections(ini, "region"), sizeof *library->regions);
    library->blocks = memory_allocate(count_sections(ini, "block"), sizeof *library->blocks);
    if (!read_library(level, library, ini, error)) {
        floor_library_free(library);
        return NULL;
    }
    return library;
}

void floor_library_free(struct floor_library *library)
{
    if (library == NULL) {
        return;
    }
    for (size_t i = 0; i < library->block_count; i++) {
        sketch_free(&library->blocks[i].sketch);
    }
    for (size_t i = 0; i < COUNT_OF(library->drawn); i++) {
        if (library->drawn[i] != NULL) {
            sketch_free(&library->drawn[i]->sketch);
            free(library->drawn[i]);
        }
    }
    free(library->blocks);
    free(library->regions);
    free(library);
}
