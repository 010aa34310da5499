#include "game/hexed/floor/sketch.h"

#include "game/memory.h"
#include "game/path.h"

#include <stdlib.h>

static struct legend_symbol grounded(struct legend_symbol symbol, int32_t ground)
{
    for (uint8_t i = 0; i < symbol.count; i++) {
        if (symbol.options[i].terrain == HEXED_NONE) {
            symbol.options[i].terrain = (int16_t)ground;
        }
    }
    return symbol;
}

bool sketch_read(const struct ini_section *section, const struct legend *legend,
                 struct sketch *sketch, struct game_error *error)
{
    char glyphs[LEGEND_GLYPHS] = {0};
    size_t glyph_count = 0;
    for (size_t i = 0; i < LEGEND_GLYPHS; i++) {
        if (legend->symbols[i].count > 0) {
            glyphs[glyph_count++] = (char)i;
        }
    }
    if (!ini_grid(section, glyphs, HEXED_SIDE_LIMIT, &sketch->cells, error)) {
        return false;
    }
    /* Of the whole legend, a sketch keeps the few symbols that it uses. */
    struct legend_symbol used[LEGEND_GLYPHS];
    uint8_t numbers[LEGEND_GLYPHS] = {0};
    uint8_t count = 0;
    for (size_t i = 0; i < grid_size(&sketch->cells); i++) {
        const uint8_t glyph = (uint8_t)glyphs[sketch->cells.cells[i]];
        if (numbers[glyph] == 0) {
            used[count++] = grounded(legend->symbols[glyph], legend->terrains[HEXED_TERRAIN_FLOOR]);
            numbers[glyph] = count;
        }
        sketch->cells.cells[i] = (uint8_t)(numbers[glyph] - 1);
    }
    sketch->symbols = memory_copy(used, count, sizeof *used);
    sketch->symbol_count = count;
    sketch->section = section;
    return true;
}

void sketch_free(struct sketch *sketch)
{
    grid_free(&sketch->cells);
    free(sketch->symbols);
    *sketch = (struct sketch){0};
}

static bool is_enemy(const struct hexed_level *level, int32_t thing)
{
    return thing >= 0 && level->definitions[thing].entry.kind == HEXED_KIND_ENEMY;
}

static bool is_obstacle(const struct hexed_level *level, int32_t thing)
{
    return thing >= 0 && !is_enemy(level, thing) && level->definitions[thing].entry.solid;
}

bool sketch_is_safe(const struct hexed_level *level, const struct legend_symbol *symbol)
{
    for (uint8_t i = 0; i < symbol->count; i++) {
        const struct legend_option option = symbol->options[i];
        if (!legend_is_safe(level, option.terrain) || is_obstacle(level, option.thing)) {
            return false;
        }
    }
    return true;
}

bool sketch_has_enemy(const struct hexed_level *level, const struct legend_symbol *symbol)
{
    for (uint8_t i = 0; i < symbol->count; i++) {
        if (is_enemy(level, symbol->options[i].thing)) {
            return true;
        }
    }
    return false;
}

bool sketch_has_object(const struct hexed_level *level, const struct legend_symbol *symbol)
{
    for (uint8_t i = 0; i < symbol->count; i++) {
        const int32_t thing = symbol->options[i].thing;
        if (thing != HEXED_NONE && !is_enemy(level, thing)) {
            return true;
        }
    }
    return false;
}

/* A grid with 1 wherever the way might be barred. */
static struct grid find_risks(const struct hexed_level *level, const struct sketch *sketch,
                              int32_t margin)
{
    struct grid risks = grid_copy(&sketch->cells);
    for (size_t i = 0; i < grid_size(&risks); i++) {
        const struct point cell = grid_point(&risks, i);
        const bool inside = cell.x >= margin && cell.x < risks.width - margin && cell.y >= margin &&
                            cell.y < risks.height - margin;
        risks.cells[i] = !inside || !sketch_is_safe(level, sketch_at(sketch, cell));
    }
    return risks;
}

/* Objects never start on harmful terrain, so a way to their side is a way to them. */
static bool is_beside_reach(const struct path_finder *finder, struct point cell)
{
    bool reached = path_distance(finder, cell) != PATH_NONE;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        reached = reached || path_distance(finder, point_step(cell, way)) != PATH_NONE;
    }
    return reached;
}

bool sketch_find_stranded(const struct hexed_level *level, const struct sketch *sketch,
                          int32_t margin, const struct point *doors, size_t count,
                          struct point *stranded)
{
    struct grid risks = find_risks(level, sketch, margin);
    struct path_finder *finder = path_finder_create();
    path_spread(finder, &(struct path_map){&risks, 1}, doors, 1, PATH_UNLIMITED);
    bool found = false;
    for (size_t i = 1; i < count && !found; i++) {
        *stranded = doors[i];
        found = path_distance(finder, doors[i]) == PATH_NONE;
    }
    for (size_t i = 0; i < grid_size(&risks) && !found; i++) {
        *stranded = grid_point(&risks, i);
        found = sketch_has_object(level, sketch_at(sketch, *stranded)) &&
                !is_beside_reach(finder, *stranded);
    }
    path_finder_destroy(finder);
    grid_free(&risks);
    return found;
}

static int32_t draw_option(struct sketch_cast *cast, const struct legend_symbol *symbol)
{
    if (symbol->count == 1) {
        return 0;
    }
    if (symbol->glyph < '0' || symbol->glyph > '9') {
        return random_below(cast->random, symbol->count);
    }
    uint8_t *drawn = &cast->digits[symbol->glyph - '0'];
    if (*drawn == 0) {
        *drawn = (uint8_t)random_between(cast->random, 1, symbol->count);
    }
    return *drawn - 1;
}

void sketch_cast_cell(struct sketch_cast *cast, struct point cell, struct floor_plan *plan,
                      struct point at)
{
    const struct legend_symbol *symbol = sketch_at(cast->sketch, cell);
    const struct legend_option option = symbol->options[draw_option(cast, symbol)];
    grid_set(&plan->terrain, at, (uint8_t)option.terrain);
    const int32_t thing = option.thing == LEGEND_LOOT
                              ? hexed_content_loot(cast->level, cast->floor, cast->random)
                              : option.thing;
    const bool enemy = is_enemy(cast->level, thing);
    if (thing != HEXED_NONE && floor_plan_place(plan, thing, at, enemy ? cast->squad : 0)) {
        cast->enemies += enemy;
    }
}
