#include "game/hexed/floor/sketch.h"

#include "game/memory.h"
#include "game/path.h"

#include <stdlib.h>
#include <string.h>

static bool is_enemy(const struct hexed_level *level, int32_t thing)
{
    return thing >= 0 && level->definitions[thing].entry.kind == HEXED_KIND_ENEMY;
}

static unsigned prospects_of(const struct hexed_level *level, struct legend_option option)
{
    const unsigned ground = legend_is_safe(level, option.terrain) ? 0 : SKETCH_RISK;
    if (option.thing == HEXED_NONE) {
        return ground;
    }
    if (is_enemy(level, option.thing)) {
        return ground | SKETCH_ENEMY;
    }
    const bool is_obstacle = option.thing >= 0 && level->definitions[option.thing].entry.solid;
    return ground | SKETCH_OBJECT | (is_obstacle ? SKETCH_RISK : 0);
}

/* Puts ground under the things that name none, and notes what may come of the symbol. */
static struct sketch_symbol settle(const struct hexed_level *level,
                                   const struct legend_symbol *symbol, int32_t ground,
                                   struct legend_option *options)
{
    struct sketch_symbol settled = {symbol->glyph, symbol->count, 0, symbol->role, options};
    for (uint8_t i = 0; i < symbol->count; i++) {
        options[i] = symbol->options[i];
        if (options[i].terrain == HEXED_NONE) {
            options[i].terrain = (int16_t)ground;
        }
        settled.prospects |= (uint8_t)prospects_of(level, options[i]);
    }
    return settled;
}

/* Of the whole legend, a sketch keeps the few symbols that it uses. */
static void keep_symbols(const struct hexed_level *level, const struct legend *legend,
                         const char *glyphs, struct sketch *sketch)
{
    const struct legend_symbol *used[LEGEND_GLYPHS];
    uint8_t numbers[LEGEND_GLYPHS] = {0};
    uint8_t count = 0;
    size_t option_count = 0;
    for (size_t i = 0; i < grid_size(&sketch->cells); i++) {
        const uint8_t glyph = (uint8_t)glyphs[sketch->cells.cells[i]];
        if (numbers[glyph] == 0) {
            used[count++] = &legend->symbols[glyph];
            option_count += legend->symbols[glyph].count;
            numbers[glyph] = count;
        }
        sketch->cells.cells[i] = (uint8_t)(numbers[glyph] - 1);
    }
    sketch->symbols = memory_allocate(count, sizeof *sketch->symbols);
    sketch->symbol_count = count;
    sketch->options = memory_allocate(option_count, sizeof *sketch->options);
    struct legend_option *next = sketch->options;
    for (size_t i = 0; i < count; i++) {
        sketch->symbols[i] = settle(level, used[i], legend->terrains[HEXED_TERRAIN_FLOOR], next);
        next += used[i]->count;
    }
}

bool sketch_read(const struct hexed_level *level, const struct ini_section *section,
                 const struct legend *legend, struct sketch *sketch, struct game_error *error)
{
    char glyphs[LEGEND_GLYPHS + 1];
    size_t glyph_count = 0;
    for (size_t i = 0; i < LEGEND_GLYPHS; i++) {
        glyphs[glyph_count] = (char)i;
        glyph_count += legend->symbols[i].count > 0;
    }
    glyphs[glyph_count] = '\0';
    if (!ini_grid(section, glyphs, HEXED_SIDE_LIMIT, &sketch->cells, error)) {
        return false;
    }
    keep_symbols(level, legend, glyphs, sketch);
    sketch->section = section;
    return true;
}

void sketch_free(struct sketch *sketch)
{
    grid_free(&sketch->cells);
    free(sketch->symbols);
    free(sketch->options);
    *sketch = (struct sketch){0};
}

/* A grid with 1 wherever the way might be barred. */
static struct grid find_risks(const struct sketch *sketch, int32_t margin)
{
    struct grid risks = grid_create(sketch->cells.width, sketch->cells.height);
    memset(risks.cells, 1, grid_size(&risks));
    for (struct point cell = {0, margin}; cell.y < risks.height - margin; cell.y++) {
        for (cell.x = margin; cell.x < risks.width - margin; cell.x++) {
            grid_set(&risks, cell, !sketch_is_safe(sketch_at(sketch, cell)));
        }
    }
    return risks;
}

/* Objects never start on harmful terrain, so a way to their side is a way to them. */
bool sketch_is_beside_reach(const struct path_finder *finder, struct point cell)
{
    bool reached = path_distance(finder, cell) != PATH_NONE;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        reached = reached || path_distance(finder, point_step(cell, way)) != PATH_NONE;
    }
    return reached;
}

bool sketch_find_stranded(const struct sketch *sketch, int32_t margin, const struct point *doors,
                          size_t count, struct point *stranded)
{
    struct grid risks = find_risks(sketch, margin);
    struct path_finder *finder = path_finder_create();
    path_spread(finder, &(struct path_map){&risks, 1}, doors, 1, PATH_UNLIMITED);
    bool found = false;
    for (size_t i = 1; i < count && !found; i++) {
        *stranded = doors[i];
        found = path_distance(finder, doors[i]) == PATH_NONE;
    }
    for (size_t i = 0; i < grid_size(&risks) && !found; i++) {
        if (sketch_has_object(&sketch->symbols[sketch->cells.cells[i]])) {
            *stranded = grid_point(&risks, i);
            found = !sketch_is_beside_reach(finder, *stranded);
        }
    }
    path_finder_destroy(finder);
    grid_free(&risks);
    return found;
}

static int32_t draw_option(struct sketch_cast *cast, const struct sketch_symbol *symbol)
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
    const struct sketch_symbol *symbol = sketch_at(cast->sketch, cell);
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
