#include "game/units/play/state.h"

#include "game/memory.h"
#include "game/units/lab/life.h"
#include "game/units/play/plan.h"
#include "game/units/play/route.h"

#include <stdlib.h>
#include <string.h>

struct units *units_allocate(struct grid field, struct units_prices prices, uint32_t seed)
{
    struct units *units = memory_allocate(1, sizeof *units);
    units->seed = seed;
    units->field = field;
    units->prices = prices;
    units->plan = plan_create();
    int32_t cubes = 0;
    int32_t marks = 0;
    int32_t muddy = 0;
    int32_t flooded = 0;
    for (size_t i = 0; i < grid_size(&field); i++) {
        cubes += (field.cells[i] & UNITS_CUBE) != 0;
        marks += (field.cells[i] & UNITS_MARK) != 0;
        muddy += (field.cells[i] & UNITS_MUD) != 0;
        flooded += (field.cells[i] & UNITS_WATER) != 0;
    }
    units->cubes = cubes;
    units->marks = marks;
    units->muddy = muddy;
    units->flooded = flooded;
    return units;
}

size_t units_find(const struct units *units, int32_t id)
{
    size_t index = units->count;
    while (index > 0 && units->walkers[index - 1].id >= id) {
        index--;
    }
    return index;
}

struct walker *units_add(struct units *units, int32_t id, struct point cell)
{
    const size_t index = units_find(units, id);
    units->walkers =
        memory_reserve(units->walkers, &units->capacity, units->count + 1, sizeof *units->walkers);
    struct walker *walker = &units->walkers[index];
    memmove(walker + 1, walker, (units->count++ - index) * sizeof *walker);
    *walker = (struct walker){.id = id, .cell = cell};
    units->last_id = id > units->last_id ? id : units->last_id;
    return walker;
}

void units_remove(struct units *units, size_t index)
{
    struct walker *walker = &units->walkers[index];
    route_forget(&walker->route);
    memmove(walker, walker + 1, (--units->count - index) * sizeof *walker);
}

void *units_copy(const void *state)
{
    const struct units *units = state;
    struct units *copy = memory_copy(units, 1, sizeof *units);
    copy->field = grid_copy(&units->field);
    copy->history = history_copy(&units->history);
    copy->plan = plan_create();
    copy->walkers = memory_copy(units->walkers, units->count, sizeof *units->walkers);
    copy->capacity = units->count;
    for (size_t i = 0; i < copy->count; i++) {
        copy->walkers[i].route = (struct route){0};
    }
    if (units->puzzle != NULL) {
        copy->puzzle = puzzle_copy(units->puzzle, &units->field);
    }
    lab_copy(copy, units->lab);
    return copy;
}

void units_destroy(void *state)
{
    struct units *units = state;
    while (units->count > 0) {
        units_remove(units, units->count - 1);
    }
    lab_destroy(units->lab);
    puzzle_destroy(units->puzzle);
    plan_free(&units->plan);
    history_free(&units->history);
    grid_free(&units->field);
    free(units->walkers);
    free(units);
}
