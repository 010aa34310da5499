/* Looks at the designer's own sections, one to a slice. Hexed has nothing to solve. */
#include "game/hexed/check/appraiser.h"

#include "game/hexed/check/unused.h"
#include "game/hexed/check/walled.h"
#include "game/hexed/floor/library.h"

#include <string.h>

struct review {
    const struct subject *subject;
    const struct hexed_level *level;
    const struct ini_section *section;
    struct findings *warnings;
};

static bool generates(const struct hexed_level *level, int32_t region, int32_t number)
{
    return floor_library_has_floor(level, number) && level->floors->drawn[number] == NULL &&
           floor_library_offers(level, region, number);
}

static void warn_of_legend(const struct review *review, struct ini_span legend,
                           const struct sketch *sketch)
{
    struct ini_span item;
    while (subject_owns(review->subject, legend.at) && ini_next_item(&legend, &item)) {
        bool is_drawn = false;
        for (size_t i = 0; i < sketch->symbol_count; i++) {
            is_drawn |= sketch->symbols[i].glyph == item.text[0];
        }
        if (!is_drawn) {
            FINDINGS_NOTE(review->warnings, item.at, "the legend's '%c' is nowhere in [%s %s]",
                          item.text[0], review->section->kind, review->section->name);
        }
    }
}

static void warn_of_map(const struct review *review)
{
    const struct hexed_level *level = review->level;
    for (int32_t number = 0; number <= HEXED_FLOOR_LIMIT; number++) {
        const struct floor_drawn *drawn = level->floors->drawn[number];
        if (drawn == NULL || drawn->sketch.section != review->section) {
            continue;
        }
        if (number == 0 && !level->tuning.camp) {
            FINDINGS_NOTE(review->warnings, review->section->at,
                          "floor 0 is never reached: it is the camp, and camp = no");
        } else if (!floor_library_has_floor(level, number)) {
            FINDINGS_NOTE(review->warnings, review->section->at,
                          "floor %d is never reached: floors = %d", number, level->tuning.floors);
        }
        warn_of_legend(review, drawn->legend_text, &drawn->sketch);
        hexed_warn_of_walls(level, &drawn->sketch, drawn, review->warnings);
    }
}

static bool is_dealt(const struct hexed_level *level, const struct floor_block *block)
{
    const struct floor_regions *regions = &level->floors->regions;
    const struct floor_region *region = &regions->items[block->region];
    bool dealt = false;
    for (int32_t number = 0; number <= level->tuning.floors; number++) {
        dealt |= block->always ? floor_library_has_floor(level, number) &&
                                     level->floors->drawn[number] == NULL
                               : generates(level, block->region, number) &&
                                     floor_block_is_dealt(block, block->region, number) &&
                                     (block->role != BLOCK_BOSS || number == region->boss_floor) &&
                                     (block->role != BLOCK_SHOP || number == region->shop_floor);
    }
    return dealt;
}

static void warn_of_block(const struct review *review)
{
    const struct floor_library *library = review->level->floors;
    for (size_t i = 0; i < library->block_count; i++) {
        const struct floor_block *block = &library->blocks[i];
        if (block->sketch.section != review->section) {
            continue;
        }
        if (!is_dealt(review->level, block)) {
            FINDINGS_NOTE(review->warnings, review->section->at,
                          "the block '%s' is never dealt: no floor of a run suits its region, "
                          "role, depth and weight",
                          review->section->name);
        }
        warn_of_legend(review, block->legend_text, &block->sketch);
        hexed_warn_of_walls(review->level, &block->sketch, NULL, review->warnings);
    }
}

static void warn_of_region(const struct review *review)
{
    const struct floor_library *library = review->level->floors;
    int32_t place = 0;
    while (strcmp(library->regions.ids[place], review->section->name) != 0) {
        place++;
    }
    const struct floor_region *region = &library->regions.items[place];
    bool is_reached = !region->dealt;
    for (int32_t number = 0; number <= HEXED_FLOOR_LIMIT; number++) {
        const struct floor_drawn *drawn = library->drawn[number];
        is_reached |=
            drawn != NULL ? drawn->info.region == place : generates(review->level, place, number);
    }
    if (!is_reached) {
        FINDINGS_NOTE(review->warnings, review->section->at,
                      "the region '%s' is never reached: no floor of a run lies in it",
                      review->section->name);
    }
}

static void warn_of_section(const struct review *review)
{
    const struct ini_section *section = review->section;
    const int32_t place = hexed_content_find(review->level, section->name);
    if (place != HEXED_NONE && review->level->definitions[place].section == section) {
        hexed_warn_of_definition(review->subject, &review->level->definitions[place],
                                 review->warnings);
    } else if (strcmp(section->kind, "map") == 0) {
        warn_of_map(review);
    } else if (strcmp(section->kind, "cells") == 0) {
        warn_of_block(review);
    } else if (strcmp(section->kind, "region") == 0) {
        warn_of_region(review);
    }
}

static bool warn(const struct subject *subject, int32_t part, struct findings *warnings)
{
    for (size_t i = 0; i < subject->ini->section_count; i++) {
        const struct ini_section *section = &subject->ini->sections[i];
        if (subject_owns(subject, section->at) && part-- == 0) {
            warn_of_section(&(struct review){subject, subject->level, section, warnings});
            return true;
        }
    }
    return false;
}

static const char *const grids[] = {"map", "cells", NULL};
static const char *const no_keys[] = {NULL};

const struct game_appraiser hexed_appraiser = {
    .grids = grids,
    .filler = ".",
    .judged_keys = no_keys,
    .answer_keys = no_keys,
    .warn = warn,
};
