#include "game/hexed/flood.h"

#include "game/memory.h"

#include <stdlib.h>

enum { BARRED, OPEN, WET };

static void pour(uint8_t *cells, int side, int first)
{
    int *stack = memory_allocate((size_t)side * (size_t)side, sizeof *stack);
    int count = 0;
    stack[count++] = first;
    cells[first] = WET;
    while (count > 0) {
        const int at = stack[--count];
        const int around[] = {at - side, at + side, at % side > 0 ? at - 1 : -1,
                              at % side < side - 1 ? at + 1 : -1};
        for (size_t i = 0; i < COUNT_OF(around); i++) {
            if (around[i] >= 0 && around[i] < side * side && cells[around[i]] == OPEN) {
                cells[around[i]] = WET;
                stack[count++] = around[i];
            }
        }
    }
    free(stack);
}

static const char *check_rim(const struct hexed_level *level, const struct floor_plan *plan)
{
    const int last = plan->terrain.width - 1;
    if (plan->terrain.height != plan->terrain.width || plan->entry.y != 0 || plan->exit.y != last) {
        return "the entry or the exit is in the wrong row";
    }
    for (int i = 0; i <= last; i++) {
        const struct point rim[] = {{i, 0}, {i, last}, {0, i}, {last, i}};
        for (size_t k = 0; k < COUNT_OF(rim); k++) {
            const bool end = point_equal(rim[k], plan->entry) || point_equal(rim[k], plan->exit);
            const struct hexed_entry *entry =
                &level->definitions[grid_get(&plan->terrain, rim[k])].entry;
            if (end ? !entry->walkable : !entry->solid) {
                return "the rim is not a wall with two gaps";
            }
        }
    }
    return NULL;
}

static bool is_standing(const struct hexed_level *level, struct floor_placement placement)
{
    const struct hexed_entry *entry = &level->definitions[placement.definition].entry;
    return entry->kind != HEXED_KIND_ENEMY && entry->solid;
}

/* Shifting ground is harmful if any of its forms is. */
static bool is_harmless(const struct hexed_level *level, int32_t terrain)
{
    for (int i = 0; i < level->first[HEXED_KIND_TERRAIN + 1] && terrain != HEXED_NONE; i++) {
        if (!level->definitions[terrain].entry.walkable) {
            return false;
        }
        terrain = level->definitions[terrain].shifted;
    }
    return true;
}

static bool shares_cell(const struct floor_plan *plan, size_t placement)
{
    const struct point at = plan->placements[placement].at;
    bool shares = point_equal(at, plan->entry) || point_equal(at, plan->exit);
    for (size_t i = 0; i < placement; i++) {
        shares |= point_equal(at, plan->placements[i].at);
    }
    return shares;
}

/* Whether one can get across at all: hurt, at the right moment, or by breaking through. */
static bool is_passable(const struct hexed_level *level, int32_t terrain)
{
    const struct hexed_definition *ground = &level->definitions[terrain];
    return (!ground->entry.solid && !ground->pit) || ground->broken != HEXED_NONE;
}

/* The caller frees the cells. */
static uint8_t *flood(const struct hexed_level *level, const struct floor_plan *plan,
                      bool (*is_open)(const struct hexed_level *level, int32_t terrain))
{
    const int side = plan->terrain.width;
    uint8_t *cells = memory_allocate(grid_size(&plan->terrain), 1);
    for (int i = 0; i < side * side; i++) {
        cells[i] = is_open(level, plan->terrain.cells[i]) ? OPEN : BARRED;
    }
    for (size_t i = 0; i < plan->placement_count; i++) {
        if (is_standing(level, plan->placements[i])) {
            cells[plan->placements[i].at.y * side + plan->placements[i].at.x] = BARRED;
        }
    }
    pour(cells, side, plan->entry.x);
    return cells;
}

const char *flood_find_fault(const struct hexed_level *level, const struct floor_plan *plan)
{
    const char *fault = check_rim(level, plan);
    const int side = plan->terrain.width;
    uint8_t *unharmed = flood(level, plan, is_harmless);
    uint8_t *somehow = flood(level, plan, is_passable);
    if (unharmed[plan->exit.y * side + plan->exit.x] != WET) {
        fault = "the exit cannot be reached";
    }
    for (size_t i = 0; i < plan->placement_count && fault == NULL; i++) {
        const struct floor_placement placement = plan->placements[i];
        const int place = placement.at.y * side + placement.at.x;
        const uint8_t *at = &unharmed[place];
        const bool beside = at[-1] == WET || at[1] == WET || at[-side] == WET || at[side] == WET;
        if (!level->definitions[plan->terrain.cells[place]].entry.walkable ||
            shares_cell(plan, i)) {
            fault = "something starts where nothing can";
        } else if (level->definitions[placement.definition].entry.kind == HEXED_KIND_ENEMY) {
            fault = somehow[place] == WET ? NULL : "an enemy is shut in";
        } else if (*at == BARRED ? !beside : *at != WET) {
            fault = "a reward cannot be reached";
        }
    }
    free(somehow);
    free(unharmed);
    return fault;
}

/* The place before the first feature stands for none. */
static bool may_come(const struct hexed_level *level, int32_t *feature,
                     enum hexed_feature_role role, int32_t number)
{
    if (*feature < level->first[HEXED_KIND_FEATURE]) {
        *feature = HEXED_NONE;
        return true;
    }
    const struct hexed_definition *definition = &level->definitions[*feature];
    return definition->entry.feature_role == role && hexed_content_weight(definition, number) > 0;
}

struct flood_case *flood_list_cases(const struct hexed_level *level, size_t *count)
{
    const int32_t none = level->first[HEXED_KIND_FEATURE] - 1;
    const int32_t choices = level->first[HEXED_KIND_FEATURE + 1] - none;
    struct flood_case *cases = NULL;
    size_t capacity = 0;
    *count = 0;
    for (int32_t i = 0; i < choices * choices * level->tuning.floors; i++) {
        const int32_t number = 1 + i % level->tuning.floors;
        const int32_t pair = i / level->tuning.floors;
        struct floor_orders orders = {0, none + pair % choices, none + pair / choices, 1,
                                      level->tuning.corpse};
        if (level->floors->drawn[number] != NULL ||
            !may_come(level, &orders.route, HEXED_FEATURE_ROUTE, number) ||
            !may_come(level, &orders.surprise, HEXED_FEATURE_SURPRISE, number)) {
            continue;
        }
        for (; orders.region < level->floors->regions.count; orders.region++) {
            if (floor_library_offers(level, orders.region, number)) {
                cases = memory_reserve(cases, &capacity, *count + 1, sizeof *cases);
                cases[(*count)++] = (struct flood_case){number, orders};
            }
        }
    }
    return cases;
}

static bool holds_any(const struct floor_plan *plan, const int32_t *objects, int32_t count)
{
    bool found = count == 0;
    for (size_t i = 0; i < plan->placement_count; i++) {
        for (int32_t k = 0; k < count; k++) {
            found |= plan->placements[i].definition == objects[k];
        }
    }
    return found;
}

const char *flood_find_lack(const struct hexed_level *level, const struct floor_orders *orders,
                            const struct floor_plan *plan)
{
    const int32_t features[] = {orders->route, orders->surprise};
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (features[i] != HEXED_NONE && !holds_any(plan, level->definitions[features[i]].holds,
                                                    level->definitions[features[i]].hold_count)) {
            return "what a feature holds is missing";
        }
    }
    return holds_any(plan, &orders->corpse, orders->corpse != HEXED_NONE) ? NULL
                                                                          : "the corpse is missing";
}
