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

const char *flood_find_fault(const struct hexed_level *level, const struct floor_plan *plan)
{
    const char *fault = check_rim(level, plan);
    const int side = plan->terrain.width;
    uint8_t *cells = memory_allocate(grid_size(&plan->terrain), 1);
    for (int i = 0; i < side * side; i++) {
        cells[i] = level->definitions[plan->terrain.cells[i]].entry.walkable ? OPEN : BARRED;
    }
    for (size_t i = 0; i < plan->placement_count; i++) {
        if (is_standing(level, plan->placements[i])) {
            cells[plan->placements[i].at.y * side + plan->placements[i].at.x] = BARRED;
        }
    }
    pour(cells, side, plan->entry.x);
    if (cells[plan->exit.y * side + plan->exit.x] != WET) {
        fault = "the exit cannot be reached";
    }
    for (size_t i = 0; i < plan->placement_count && fault == NULL; i++) {
        const uint8_t *at = &cells[plan->placements[i].at.y * side + plan->placements[i].at.x];
        const bool beside = at[-1] == WET || at[1] == WET || at[-side] == WET || at[side] == WET;
        if (is_standing(level, plan->placements[i]) ? !beside : *at != WET) {
            fault = "a reward or an enemy cannot be reached";
        }
    }
    free(cells);
    return fault;
}
