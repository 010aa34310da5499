#include "game/hexed/drawing/brushes.h"

#include "game/core/overlay.h"
#include "game/format/ini_pair.h"
#include "game/hexed/content/terrain.h"
#include "game/hexed/floor/library.h"
#include "game/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LOOT "loot"
/* Characters that mean nothing to a row or to a legend's own syntax. */
#define SPARE_GLYPHS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&*()-?^_{|}~"

enum group {
    GROUP_ENEMIES,
    GROUP_TERRAIN,
    GROUP_OBJECTS,
    GROUP_ITEMS,
    GROUP_BOSSES,
    GROUP_PASSING,
    GROUP_COUNT
};

static const char *const group_names[] = {GAME_TEXT("Enemies"), GAME_TEXT("Terrain"),
                                          GAME_TEXT("Objects"), GAME_TEXT("Items"),
                                          GAME_TEXT("Bosses"),  GAME_TEXT("Left by play")};

static bool is_map(struct sheet_view sheet)
{
    return strcmp(sheet.kind->kind, "map") == 0;
}

static struct ini_span value_of(struct sheet_view sheet, const char *key)
{
    struct ini_pair pair = {0};
    const struct ini_section *keys = ini_find(sheet.ini, sheet.kind->keys, sheet.name);
    return ini_find_pair(keys, key, &pair) != NULL ? pair.value : ini_span_of("");
}

/* The sheet's legend as the file has it now, as far as that can be read. The caller frees it. */
static struct legend *legend_of(struct sheet_view sheet)
{
    struct game_error ignored;
    const struct hexed_level *level = level_data(sheet.level);
    const struct floor_regions *regions = &level->floors->regions;
    int32_t region = 0;
    const bool has_region =
        floor_region_refer(regions, value_of(sheet, "region"), &region, &ignored);
    struct legend *legend = memory_copy(
        has_region ? &regions->items[region].legend : &regions->legend, 1, sizeof *legend);
    if (is_map(sheet)) {
        legend_set(legend, '@', HEXED_TERRAIN_ENTRY, legend->terrains[HEXED_TERRAIN_FLOOR]);
    }
    legend_read(level, value_of(sheet, "legend"), legend, &ignored);
    return legend;
}

/* The one thing that a symbol stands for: a definition, LEGEND_LOOT, or else HEXED_NONE. */
static int32_t plain_meaning(const struct legend_symbol *symbol)
{
    const struct legend_option only = symbol->options[0];
    if (symbol->count != 1 || (only.thing != HEXED_NONE && only.terrain != HEXED_NONE)) {
        return HEXED_NONE;
    }
    return only.thing != HEXED_NONE ? only.thing : only.terrain;
}

static struct brush *add_definition(const struct hexed_level *level, int32_t definition,
                                    const char *group, struct brushes *brushes)
{
    const struct hexed_entry *entry =
        definition >= 0 ? &level->definitions[definition].entry : NULL;
    struct brush *brush = brushes_add(brushes, entry != NULL ? entry->id : LOOT, "");
    brush->name = entry != NULL ? entry->name : GAME_TEXT("Loot");
    brush->description = entry != NULL ? entry->description : GAME_TEXT("An item, by chance.");
    brush->group = group;
    brush->thing = entry;
    return brush;
}

/* A section for something of a later edition than the file's would begin a new thing instead. */
static const char *section_of(struct sheet_view sheet, const struct hexed_definition *definition)
{
    /* Terrain and enemies are told their edition, and the rest whether they are dealt. */
    const bool has_edition = definition->entry.kind <= HEXED_KIND_ENEMY;
    const bool is_known = has_edition ? definition->edition <= 1 ||
                                            definition->edition <= overlay_editions(sheet.ini).last
                                      : definition->entry.dealt;
    return is_known ? hexed_kind_names[definition->entry.kind] : NULL;
}

/* Adds a definition under the first character that means just it, and aliases for the others. */
static void add_offer(struct sheet_view sheet, struct legend *legend, int32_t definition,
                      const char *group, struct brushes *brushes)
{
    const struct hexed_level *level = level_data(sheet.level);
    const size_t place = brushes->count;
    struct brush *offer = add_definition(level, definition, group, brushes);
    offer->is_unclaimed = true;
    offer->section = definition >= 0 ? section_of(sheet, &level->definitions[definition]) : NULL;
    for (size_t glyph = 0; glyph < LEGEND_GLYPHS; glyph++) {
        if (plain_meaning(&legend->symbols[glyph]) == definition) {
            struct brush *brush = &brushes->items[place];
            if (!brush->is_unclaimed) {
                brush = add_definition(level, definition, group, brushes);
                brush->is_alias = true;
            }
            brush->token[0] = (char)glyph;
            brush->is_unclaimed = false;
            legend->symbols[glyph].count = 0;
        }
    }
}

/* These go by their roles, whichever terrain a region has for them. Their symbols are used up. */
static void add_basics(struct sheet_view sheet, struct legend *legend, struct brushes *brushes)
{
    static const char *const ids[] = {NULL, "wall", "floor", "door", "entry", "exit"};
    for (enum hexed_terrain_role role = HEXED_TERRAIN_WALL; role <= HEXED_TERRAIN_EXIT; role++) {
        struct legend_symbol *symbol = &legend->symbols[(uint8_t)hexed_role_glyphs[role]];
        if (role < HEXED_TERRAIN_ENTRY || is_map(sheet)) {
            struct brush *brush = add_definition(
                level_data(sheet.level), symbol->options[0].terrain, GAME_TEXT("Basics"), brushes);
            memcpy(brush->id, ids[role], strlen(ids[role]) + 1);
            brush->token[0] = hexed_role_glyphs[role];
            brush->is_unique = role >= HEXED_TERRAIN_ENTRY;
        }
        symbol->count = 0;
    }
    if (is_map(sheet)) {
        brushes_add(brushes, ids[HEXED_TERRAIN_ENTRY], "@")->is_alias = true;
        legend->symbols['@'].count = 0;
    }
}

/* GROUP_COUNT for what is in no group: it cannot be placed, or it is one of the basics. */
static enum group group_of(const struct hexed_definition *definition)
{
    const enum hexed_terrain_role role = definition->entry.role;
    switch (definition->entry.kind) {
    case HEXED_KIND_TERRAIN:
        if (role >= HEXED_TERRAIN_WALL && role <= HEXED_TERRAIN_EXIT) {
            return GROUP_COUNT;
        }
        return definition->lasts > 0 || role == HEXED_TERRAIN_DOORWAY ? GROUP_PASSING
                                                                      : GROUP_TERRAIN;
    case HEXED_KIND_ENEMY:
        return (definition->quirks & QUIRK_BOSS) != 0 ? GROUP_BOSSES : GROUP_ENEMIES;
    case HEXED_KIND_OBJECT:
        return GROUP_OBJECTS;
    case HEXED_KIND_ITEM:
        return GROUP_ITEMS;
    default:
        return GROUP_COUNT;
    }
}

/* What is left of a legend: characters with several options, or with a thing on a terrain. */
static void add_mixtures(const struct hexed_level *level, const struct legend *legend,
                         struct brushes *brushes)
{
    for (size_t glyph = 0; glyph < LEGEND_GLYPHS; glyph++) {
        const struct legend_symbol *symbol = &legend->symbols[glyph];
        if (symbol->count > 0) {
            const struct legend_option first = symbol->options[0];
            struct brush *brush =
                add_definition(level, first.thing != HEXED_NONE ? first.thing : first.terrain,
                               GAME_TEXT("From the legend"), brushes);
            brush->token[0] = (char)glyph;
            memcpy(brush->id, brush->token, sizeof brush->token);
            brush->variant = symbol->count > 1;
            if (symbol->count > 1) {
                brush->description = GAME_TEXT("This or something else, as the legend says.");
            }
        }
    }
}

void hexed_list_brushes(struct sheet_view sheet, struct brushes *brushes)
{
    const struct hexed_level *level = level_data(sheet.level);
    struct legend *legend = legend_of(sheet);
    add_basics(sheet, legend, brushes);
    for (enum group group = 0; group < GROUP_COUNT; group++) {
        if (group == GROUP_ITEMS) {
            add_offer(sheet, legend, LEGEND_LOOT, group_names[group], brushes);
        }
        for (int32_t place = 0; place < level->first[HEXED_KIND_OBJECT + 1]; place++) {
            if (group_of(&level->definitions[place]) == group) {
                add_offer(sheet, legend, place, group_names[group], brushes);
            }
        }
    }
    add_mixtures(level, legend, brushes);
    free(legend);
}

/* Whether a character is in the sheet's rows, or has an entry in its own legend. */
static bool is_taken(struct sheet_view sheet, char glyph)
{
    const struct ini_section *rows = ini_find(sheet.ini, sheet.kind->kind, sheet.name);
    for (size_t y = 0; y < rows->line_count; y++) {
        if (strchr(rows->lines[y].text, glyph) != NULL) {
            return true;
        }
    }
    struct ini_span item;
    for (struct ini_span rest = value_of(sheet, "legend"); ini_next_item(&rest, &item);) {
        if (item.length > 0 && item.text[0] == glyph) {
            return true;
        }
    }
    return false;
}

/* Its own glyph if that is free, else one that means nothing yet, else any that is not in use. */
static char choose_glyph(struct sheet_view sheet, const struct hexed_entry *entry)
{
    struct legend *legend = legend_of(sheet);
    const char own = entry != NULL ? entry->glyph : '*';
    char best = '\0';
    int32_t best_merit = 0;
    for (const char *glyph = SPARE_GLYPHS; *glyph != '\0'; glyph++) {
        const int32_t merit = *glyph == own ? 3 : 1 + (legend->symbols[(uint8_t)*glyph].count == 0);
        if (merit > best_merit && !is_taken(sheet, *glyph)) {
            best = *glyph;
            best_merit = merit;
        }
    }
    free(legend);
    return best;
}

bool hexed_claim_glyph(struct sheet_view sheet, struct document *document, struct brush *brush,
                       struct game_error *error)
{
    const char glyph = choose_glyph(sheet, brush->thing);
    if (glyph == '\0') {
        return game_fail(error, (struct game_position){0}, "the legend has no character left");
    }
    const struct ini_span old = value_of(sheet, "legend");
    struct buffer legend = {0};
    buffer_format(&legend, "%.*s%s%c %s", INI_SPAN(old), old.length > 0 ? ", " : "", glyph,
                  brush->id);
    const bool ok =
        document_set(document, sheet.kind->keys, sheet.name, "legend", legend.bytes, error);
    buffer_free(&legend);
    brush->token[0] = glyph;
    brush->is_unclaimed = false;
    return ok;
}
