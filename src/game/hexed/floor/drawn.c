#include "game/hexed/floor/drawn.h"

#include "game/core/ink.h"
#include "game/hexed/content/draft.h"
#include "game/hexed/content/terrain.h"
#include "game/memory.h"

#include <string.h>

enum { CANDLE_LIMIT = 9999 };

#define DRAWN(type, member) FIELD(type, struct floor_drawn, member)

const struct field floor_drawn_fields[] = {
    {"name", DRAWN(FIELD_TEXT, name), .cosmetic = true},
    {"ink", DRAWN(FIELD_CHOICE, info.ink), .choices = ink_names, .cosmetic = true},
    {"region", DRAWN(FIELD_SPAN, region_id), .ids = "region"},
    {"rule", DRAWN(FIELD_SPAN, rule_id), .ids = HEXED_IDS},
    {"legend", DRAWN(FIELD_SPAN, legend_text), .ids = HEXED_IDS, .terms = true},
    {"candle", DRAWN(FIELD_NUMBER, info.candle), .high = CANDLE_LIMIT},
    {"awake", DRAWN(FIELD_BOOL, info.awake)},
    {"dealt", DRAWN(FIELD_BOOL, dealt)},
    {"puzzle", DRAWN(FIELD_BOOL, puzzle), .cosmetic = true},
    SCENERY_FIELDS(struct floor_drawn),
    {0},
};

const struct floor_drawn floor_drawn_defaults = {
    .dealt = true, .info = {-1, .drawn = true, .candle = -1, .rule = HEXED_NONE}};

/* Finds the one cell that has a role. */
static bool find_one(const struct ini_section *map, const struct sketch *sketch,
                     enum hexed_terrain_role role, struct point *found, struct game_error *error)
{
    bool seen = false;
    for (size_t i = 0; i < grid_size(&sketch->cells); i++) {
        const struct point cell = grid_point(&sketch->cells, i);
        if (sketch_at(sketch, cell)->role != role) {
            continue;
        }
        if (seen) {
            return game_fail(error, ini_locate_cell(map, cell), "a map has only one '%c'",
                             hexed_role_glyphs[role]);
        }
        seen = true;
        *found = cell;
    }
    return seen || game_fail(error, map->at,
                             "a map needs an entry, '<' or '@', and an exit, '>'; '%c' is missing",
                             hexed_role_glyphs[role]);
}

static bool check_map(const struct ini_section *map, struct floor_drawn *drawn,
                      struct game_error *error)
{
    const struct sketch *sketch = &drawn->sketch;
    if (!find_one(map, sketch, HEXED_TERRAIN_ENTRY, &drawn->entry, error) ||
        !find_one(map, sketch, HEXED_TERRAIN_EXIT, &drawn->exit, error)) {
        return false;
    }
    size_t things = 0;
    for (size_t i = 0; i < grid_size(&sketch->cells); i++) {
        const struct sketch_symbol *symbol = &sketch->symbols[sketch->cells.cells[i]];
        things += sketch_has_enemy(symbol) || sketch_has_object(symbol);
    }
    if (things > FLOOR_PLACEMENT_LIMIT) {
        return game_fail(error, map->at, "a map holds at most %d enemies, items and objects",
                         FLOOR_PLACEMENT_LIMIT);
    }
    const struct point doors[] = {drawn->entry, drawn->exit};
    struct point stranded;
    return drawn->puzzle || !sketch_find_stranded(sketch, 0, doors, COUNT_OF(doors), &stranded) ||
           game_fail(error, ini_locate_cell(map, stranded),
                     "this cell cannot always be reached unharmed from the entry; if that is "
                     "meant, write puzzle = yes under [floor %s]",
                     map->name);
}

/* A floor takes its region's name, ink and scenery, unless it has its own. */
static bool read_keys(const struct floor_regions *regions, const struct ini_section *keys,
                      struct floor_drawn *drawn, struct game_error *error)
{
    *drawn = floor_drawn_defaults;
    drawn->info.name = drawn->name;
    drawn->scenery = scenery_defaults;
    drawn->info.scenery = &drawn->scenery;
    if (!fields_read(keys, floor_drawn_fields, drawn, error)) {
        return false;
    }
    if (drawn->region_id.length == 0) {
        return true;
    }
    if (!floor_region_refer(regions, drawn->region_id, &drawn->info.region, error)) {
        return false;
    }
    const struct floor_region *region = &regions->items[drawn->info.region];
    memcpy(drawn->name, region->name, sizeof drawn->name);
    drawn->info.ink = region->ink;
    drawn->scenery = region->scenery;
    return fields_read(keys, floor_drawn_fields, drawn, error);
}

bool floor_drawn_read(const struct hexed_level *level, const struct floor_regions *regions,
                      const struct ini_section *keys, const struct ini_section *map, int32_t number,
                      struct floor_drawn *drawn, struct game_error *error)
{
    if (!read_keys(regions, keys, drawn, error) ||
        !scenery_read(&drawn->scenery_keys, &drawn->scenery, error)) {
        return false;
    }
    const int32_t region = drawn->info.region;
    /* The camp may look like a region, but is spared its rule. */
    if (drawn->rule_id.text == NULL && region >= 0 && number > 0) {
        drawn->info.rule = regions->items[region].rule;
    } else if (!draft_read_link(level, drawn->rule_id, HEXED_KIND_FEATURE, &drawn->info.rule,
                                error)) {
        return false;
    }
    struct legend legend = region < 0 ? regions->legend : regions->items[region].legend;
    legend_set(&legend, '@', HEXED_TERRAIN_ENTRY, legend.terrains[HEXED_TERRAIN_FLOOR]);
    return legend_read(level, drawn->legend_text, &legend, error) &&
           sketch_read(level, map, &legend, &drawn->sketch, error) && check_map(map, drawn, error);
}
