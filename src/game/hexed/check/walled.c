/* A warning must be sure, so every doubt goes to the hero: pits are leapt, and objects give way. */
#include "game/hexed/check/walled.h"

#include "game/hexed/fight/effect.h"
#include "game/hexed/floor/block.h"
#include "game/memory.h"
#include "game/path.h"

#include <stdlib.h>
#include <string.h>

enum { STOPS_FEET = 1, STOPS_BOLTS = 2 };

struct survey {
    const struct hexed_level *level;
    const struct sketch *sketch;
    const struct floor_drawn *drawn;
    struct findings *warnings;
    bool has_lever;
    bool has_bolts;
    struct grid stops;
    struct path_finder *finder;
};

static bool has_switch(const struct trigger_term *effects, int32_t count)
{
    bool has = false;
    for (int32_t i = 0; i < count; i++) {
        has |= strcmp(trigger_word(hexed_grammar.effects, effects[i].row)->name, "switch") == 0;
    }
    return has;
}

static bool works_gates(const struct hexed_definition *definition)
{
    const struct trigger_list *lists[] = {definition->entry.triggers,
                                          definition->entry.curse_triggers,
                                          definition->entry.enemy_triggers};
    bool works = has_switch(definition->effects, definition->effect_count);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (size_t k = 0; k < lists[i]->count; k++) {
            works |= has_switch(lists[i]->items[k].effects, lists[i]->items[k].effect_count);
        }
    }
    return works;
}

static bool holds(const struct sketch *sketch, int32_t definition)
{
    bool has = false;
    for (size_t i = 0; i < sketch->symbol_count; i++) {
        for (uint8_t k = 0; k < sketch->symbols[i].count; k++) {
            has |= sketch->symbols[i].options[k].thing == definition;
        }
    }
    return has;
}

/* An object stays on its own floor. Anything else that a run meets may turn up here. */
static void take_stock(struct survey *survey)
{
    const struct hexed_level *level = survey->level;
    for (int32_t i = 0; i < level->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_definition *definition = &level->definitions[i];
        const enum hexed_kind kind = definition->entry.kind;
        const bool is_elsewhere =
            kind == HEXED_KIND_OBJECT && survey->drawn != NULL && !holds(survey->sketch, i);
        survey->has_lever |= definition->is_met && !is_elsewhere && works_gates(definition);
        survey->has_bolts |= definition->is_met && kind == HEXED_KIND_ITEM && definition->range > 1;
    }
}

/* What a terrain stops in every form that it can take. */
static uint8_t stops_of(const struct survey *survey, int32_t terrain, bool *seen)
{
    if (terrain == HEXED_NONE || seen[terrain]) {
        return STOPS_FEET | STOPS_BOLTS;
    }
    seen[terrain] = true;
    const struct hexed_definition *own = &survey->level->definitions[terrain];
    const int32_t forms[] = {own->broken, own->burnt, own->faded, own->shifted,
                             survey->has_lever ? own->switched : HEXED_NONE};
    uint8_t stops = !own->entry.solid ? 0 : own->grate ? STOPS_FEET : STOPS_FEET | STOPS_BOLTS;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        stops &= stops_of(survey, forms[i], seen);
    }
    return stops;
}

/* Nothing passes the exit: a step onto it is refused, or leaves the floor. */
static void map_stops(struct survey *survey)
{
    uint8_t by_symbol[LEGEND_GLYPHS];
    for (size_t i = 0; i < survey->sketch->symbol_count; i++) {
        const struct sketch_symbol *symbol = &survey->sketch->symbols[i];
        bool seen[HEXED_TERRAIN_LIMIT] = {false};
        by_symbol[i] = STOPS_FEET | STOPS_BOLTS;
        for (uint8_t k = 0; symbol->role != HEXED_TERRAIN_EXIT && k < symbol->count; k++) {
            by_symbol[i] &= stops_of(survey, symbol->options[k].terrain, seen);
        }
    }
    survey->stops = grid_copy(&survey->sketch->cells);
    for (size_t i = 0; i < grid_size(&survey->stops); i++) {
        survey->stops.cells[i] = by_symbol[survey->stops.cells[i]];
    }
}

static void spread(struct survey *survey, uint8_t blocking)
{
    const struct path_map map = {&survey->stops, blocking};
    struct point ways[DIRECTION_COUNT * ARENA_SIDE];
    size_t count = 0;
    if (survey->drawn != NULL) {
        ways[count++] = survey->drawn->entry;
    }
    for (size_t i = 0; survey->drawn == NULL && i < grid_size(map.grid); i++) {
        const struct point cell = grid_point(map.grid, i);
        if (floor_block_is_edge(map.grid->width, cell) && path_is_open(&map, cell)) {
            ways[count++] = cell;
        }
    }
    path_spread(survey->finder, &map, ways, count, PATH_UNLIMITED);
}

/* A boss that passes through walls comes out by itself. */
static const char *boss_of(const struct hexed_level *level, const struct sketch_symbol *symbol)
{
    for (uint8_t i = 0; i < symbol->count; i++) {
        const int32_t thing = symbol->options[i].thing;
        if (thing >= 0 &&
            (level->definitions[thing].quirks & (QUIRK_BOSS | QUIRK_PHASING)) == QUIRK_BOSS) {
            return level->definitions[thing].entry.id;
        }
    }
    return NULL;
}

static void warn_of_bosses(struct survey *survey)
{
    spread(survey, survey->has_bolts ? STOPS_BOLTS : STOPS_FEET);
    for (size_t i = 0; i < grid_size(&survey->stops); i++) {
        const struct point cell = grid_point(&survey->stops, i);
        const char *boss = boss_of(survey->level, sketch_at(survey->sketch, cell));
        if (boss != NULL && !sketch_is_beside_reach(survey->finder, cell) &&
            !survey->warnings->is_cut) {
            FINDINGS_NOTE(survey->warnings, ini_locate_cell(survey->sketch->section, cell),
                          "the boss '%s' is walled in, so the exit can never open", boss);
        }
    }
}

static void warn_of_goals(struct survey *survey)
{
    spread(survey, STOPS_FEET);
    for (size_t i = 0; i < grid_size(&survey->stops) && !survey->warnings->is_cut; i++) {
        const struct point cell = grid_point(&survey->stops, i);
        const struct sketch_symbol *symbol = sketch_at(survey->sketch, cell);
        const bool is_exit = symbol->role == HEXED_TERRAIN_EXIT;
        if (!(is_exit || sketch_has_object(symbol)) ||
            sketch_is_beside_reach(survey->finder, cell)) {
            continue;
        }
        const struct game_position at = ini_locate_cell(survey->sketch->section, cell);
        if (is_exit) {
            FINDINGS_NOTE(survey->warnings, at, "no way leads to the exit");
        } else {
            FINDINGS_NOTE(survey->warnings, at,
                          "no way leads to this '%c': it is behind walls, or behind the exit",
                          symbol->glyph);
        }
    }
}

void hexed_warn_of_walls(const struct hexed_level *level, const struct sketch *sketch,
                         const struct floor_drawn *drawn, struct findings *warnings)
{
    struct survey survey = {level, sketch, drawn, warnings, .finder = path_finder_create()};
    take_stock(&survey);
    map_stops(&survey);
    warn_of_bosses(&survey);
    warn_of_goals(&survey);
    path_finder_destroy(survey.finder);
    grid_free(&survey.stops);
}
