#include "game/hexed/floor/library.h"

#include "game/format/ini_kind.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

static size_t count_sections(const struct ini *ini, const char *kind)
{
    size_t count = 0;
    for (size_t i = 0; i < ini->section_count; i++) {
        count += ini_is_kind(&ini->sections[i], kind);
    }
    return count;
}

static bool read_map(const struct hexed_level *level, struct floor_library *library,
                     const struct ini *ini, const struct ini_section *map, struct game_error *error)
{
    const struct ini_section *keys = ini_find(ini, "floor", map->name);
    struct floor_drawn draft = floor_drawn_defaults;
    if (!fields_read(keys, floor_drawn_fields, &draft, error)) {
        return false;
    }
    if (!draft.dealt) {
        return true;
    }
    const struct ini_span name = {map->name, strlen(map->name), map->at};
    int64_t number = 0;
    if (!ini_integer(name, "map", 0, HEXED_FLOOR_LIMIT, &number, error)) {
        return false;
    }
    if (library->drawn[number] != NULL) {
        return game_fail(error, map->at, "floor %d is drawn twice", (int)number);
    }
    library->drawn[number] = memory_allocate(1, sizeof(struct floor_drawn));
    return floor_drawn_read(level, &library->regions, keys, map, (int32_t)number,
                            library->drawn[number], error);
}

static bool read_section(const struct hexed_level *level, struct floor_library *library,
                         const struct ini *ini, const struct ini_section *section,
                         struct game_error *error)
{
    if (ini_is_kind(section, "block")) {
        struct floor_block *block = &library->blocks[library->block_count++];
        const bool good = floor_block_read(level, &library->regions, ini, section, block, error);
        library->block_count -= !block->dealt;
        return good;
    }
    if (ini_is_kind(section, "map")) {
        return read_map(level, library, ini, section, error);
    }
    const char *partner = ini_is_kind(section, "cells")   ? "block"
                          : ini_is_kind(section, "floor") ? "map"
                                                          : NULL;
    return partner == NULL || floor_block_partner(ini, section, partner) != NULL ||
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
        if (library->drawn[number] == NULL && floor_region_of(&library->regions, number) < 0) {
            return game_fail(error, ini_locate(main, number == 0 ? "camp" : "floors"),
                             "floor %d has neither a [map %d] nor a region", number, number);
        }
    }
    return true;
}

static bool read_library(const struct hexed_level *level, struct floor_library *library,
                         const struct ini *ini, struct game_error *error)
{
    const struct ini_section *main = ini_find(ini, "hexed", "");
    bool good = legend_start(level, &library->regions.legend, main->at, error);
    for (size_t i = 0; good && i < ini->section_count; i++) {
        good = !ini_is_kind(&ini->sections[i], "region") ||
               floor_region_read(level, &library->regions, &ini->sections[i], error);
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
    const size_t regions = count_sections(ini, "region");
    library->regions.items = memory_allocate(regions, sizeof *library->regions.items);
    library->regions.ids = memory_allocate(regions + 1, sizeof *library->regions.ids);
    library->blocks = memory_allocate(count_sections(ini, "block"), sizeof *library->blocks);
    if (!read_library(level, library, ini, error)) {
        floor_library_free(library);
        return NULL;
    }
    return library;
}

bool floor_library_offers(const struct hexed_level *level, int32_t region, int32_t number)
{
    const struct floor_regions *regions = &level->floors->regions;
    const int32_t usual = floor_region_of(regions, number);
    return region == usual || (level->tuning.routes && usual >= 0 && regions->items[region].dealt &&
                               regions->items[region].from == regions->items[usual].from);
}

bool floor_library_has_finale(const struct hexed_level *level, int32_t number)
{
    bool leads = false;
    for (int32_t i = level->first[HEXED_KIND_ENDING]; i < level->first[HEXED_KIND_ENDING + 1];
         i++) {
        leads |= level->definitions[i].entry.dealt && level->definitions[i].floor == number;
    }
    return leads && number > 0 && level->floors->drawn[number] != NULL;
}

bool floor_library_has_floor(const struct hexed_level *level, int32_t number)
{
    return (number >= (level->tuning.camp ? 0 : 1) && number <= level->tuning.floors) ||
           floor_library_has_finale(level, number);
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
    free(library->regions.items);
    free(library->regions.ids);
    free(library);
}
