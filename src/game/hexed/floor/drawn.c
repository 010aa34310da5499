/* Reading a floor that was drawn by hand. */
#include "game/hexed/floor/library.h"

#include "game/memory.h"

#include <string.h>

enum { CANDLE_LIMIT = 9999 };

#define DRAWN(type, member) FIELD(type, struct floor_drawn, member)

const struct field floor_drawn_fields[] = {
    {"name", DRAWN(FIELD_TEXT, name)},
    {"ink", DRAWN(FIELD_CHOICE, info.ink), .choices = hexed_ink_names},
    {"region", DRAWN(FIELD_SPAN, region_id)},
    {"legend", DRAWN(FIELD_SPAN, legend_text)},
    {"candle", DRAWN(FIELD_NUMBER, info.candle), .high = CANDLE_LIMIT},
    {"awake", DRAWN(FIELD_BOOL, info.awake)},
    {"puzzle", DRAWN(FIELD_BOOL, puzzle)},
    {0},
};

/* Finds the one cell that is written as any of `glyphs`. */
static bool find_one(const struct ini_section *map, const struct sketch *sketch, const char *glyphs,
                     struct point *found, struct game_error *error)
{
    bool seen = false;
    for (size_t i = 0; i < grid_size(&sketch->cells); i++) {
        const struct point cell = grid_point(&sketch->cells, i);
        if (strchr(glyphs, sketch_at(sketch, cell)->glyph) == NULL) {
            continue;
        }
        if (seen) {
            return game_fail(error, sketch_locate(map, cell), "a map has only one '%c'", *glyphs);
        }
        seen = true;
        *found = cell;
    }
    return seen || game_fail(error, map->at,
                             "a map needs an entry, '<' or '@', and an exit, '>'; '%c' is missing",
                             *glyphs);
}

static bool check_map(const struct hexed_level *level, const struct ini_section *map,
                      struct floor_drawn *drawn, struct game_error *error)
{
    const struct sketch *sketch = &drawn->sketch;
    if (!find_one(map, sketch, "<@", &drawn->entry, error) ||
        !find_one(map, sketch, ">", &drawn->exit, error)) {
        return false;
    }
    size_t things = 0;
    for (size_t i = 0; i < grid_size(&sketch->cells); i++) {
        const struct sketch_symbol *symbol = &sketch->symbols[sketch->cells.cells[i]];
        things += sketch_has_enemy(level, symbol) || sketch_has_object(level, symbol);
    }
    if (things > SKETCH_PLACEMENT_LIMIT) {
        return game_fail(error, map->at, "a map holds at most %d enemies, items and objects",
                         SKETCH_PLACEMENT_LIMIT);
    }
    const struct point doors[] = {drawn->entry, drawn->exit};
    struct point stranded;
    return drawn->puzzle ||
           !sketch_find_stranded(level, sketch, 0, doors, COUNT_OF(doors), &stranded) ||
           game_fail(error, sketch_locate(map, stranded),
                     "this cell cannot always be reached unharmed from the entry; if that is "
                     "meant, write puzzle = yes under [floor %s]",
                     map->name);
}

/* A floor takes its region's name and ink, unless it has its own. */
static bool read_keys(const struct floor_library *library, const struct ini_section *keys,
                      struct floor_drawn *drawn, struct game_error *error)
{
    drawn->info = (struct floor_info){-1, drawn->name, .drawn = true, .candle = -1};
    if (!fields_read(keys, floor_drawn_fields, drawn, error)) {
        return false;
    }
    if (drawn->region_id.length == 0) {
        return true;
    }
    if (!floor_library_refer(library, drawn->region_id, &drawn->info.region, error)) {
        return false;
    }
    const struct floor_region *region = &library->regions[drawn->info.region];
    memcpy(drawn->name, region->name, sizeof drawn->name);
    drawn->info.ink = region->ink;
    return fields_read(keys, floor_drawn_fields, drawn, error);
}

bool floor_drawn_read(const struct hexed_level *level, struct floor_library *library,
                      const struct ini *ini, const struct ini_section *map,
                      struct game_error *error)
{
    const struct ini_span name = {map->name, strlen(map->name), map->at};
    int64_t number = 0;
    if (!ini_integer(name, "map", 0, HEXED_FLOOR_LIMIT, &number, error)) {
        return false;
    }
    if (library->drawn[number] != NULL) {
        return game_fail(error, map->at, "floor %d is drawn twice", (int)number);
    }
    struct floor_drawn *drawn = memory_allocate(1, sizeof *drawn);
    library->drawn[number] = drawn;
    if (!read_keys(library, ini_find(ini, "floor", map->name), drawn, error)) {
        return false;
    }
    const int32_t region = drawn->info.region;
    struct sketch_legend legend = region < 0 ? library->legend : library->regions[region].legend;
    sketch_legend_set(&legend, '@', legend.ground);
    return sketch_legend_read(level, drawn->legend_text, &legend, error) &&
           sketch_read(map, &legend, &drawn->sketch, error) && check_map(level, map, drawn, error);
}
