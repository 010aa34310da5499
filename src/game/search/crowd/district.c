#include "game/search/crowd/district.h"

#include "game/memory.h"

#include <stdlib.h>

enum { WORK_OF_A_CELL = 8 };

struct surveyor surveyor_create(const struct crowd_task *task)
{
    struct surveyor surveyor = {task};
    surveyor.numbers = memory_allocate(grid_size(task->grid), sizeof *surveyor.numbers);
    surveyor.occupants = memory_allocate(grid_size(task->grid), sizeof *surveyor.occupants);
    surveyor.district.residents = memory_allocate(task->count, sizeof(struct resident));
    for (size_t i = 0; i < task->count; i++) {
        surveyor.occupants[grid_index(task->grid, task->units[i].start)] = (uint16_t)(i + 1);
    }
    return surveyor;
}

void surveyor_free(struct surveyor *surveyor)
{
    free(surveyor->numbers);
    free(surveyor->occupants);
    free(surveyor->found);
    free(surveyor->district.cells);
    free(surveyor->district.prices);
    free(surveyor->district.residents);
}

static uint32_t append(struct surveyor *surveyor, struct point cell, int32_t price)
{
    struct district *district = &surveyor->district;
    size_t *capacities = surveyor->capacities;
    const size_t size = ++district->size;
    surveyor->found = memory_reserve(surveyor->found, &capacities[0], size, sizeof cell);
    district->cells =
        memory_reserve(district->cells, &capacities[1], size, sizeof *district->cells);
    district->prices = memory_reserve(district->prices, &capacities[2], size, 1);
    surveyor->found[size - 1] = cell;
    district->cells[size - 1] = (struct junction){{0}};
    district->prices[size - 1] = (uint8_t)price;
    district->is_priced |= price > 1;
    return (uint32_t)(size - 1);
}

/* A cell's number. One that is met for the first time joins the district, with its unit. */
static uint32_t meet(struct surveyor *surveyor, struct point cell)
{
    const struct crowd_task *task = surveyor->task;
    struct district *district = &surveyor->district;
    const int32_t price = crowd_price(task, cell);
    if (price == 0) {
        return 0;
    }
    const size_t index = grid_index(task->grid, cell);
    if (surveyor->numbers[index] == 0) {
        surveyor->numbers[index] = append(surveyor, cell, price);
        if (surveyor->occupants[index] != 0) {
            district->residents[district->count++] = (struct resident){
                &task->units[surveyor->occupants[index] - 1], surveyor->numbers[index]};
        }
    }
    return surveyor->numbers[index];
}

bool surveyor_begin(struct surveyor *surveyor)
{
    const struct crowd_task *task = surveyor->task;
    while (surveyor->looked_at < task->count) {
        const struct crowd_unit *unit = &task->units[surveyor->looked_at++];
        if (unit->has_goal && surveyor->numbers[grid_index(task->grid, unit->start)] == 0) {
            surveyor->district.size = 0;
            surveyor->district.count = 0;
            surveyor->district.is_priced = false;
            append(surveyor, unit->start, 0);
            surveyor->linked = meet(surveyor, unit->start);
            return true;
        }
    }
    return false;
}

bool surveyor_advance(struct surveyor *surveyor, int64_t *fuel)
{
    struct district *district = &surveyor->district;
    for (; surveyor->linked < district->size; surveyor->linked++) {
        if (*fuel <= 0) {
            return false;
        }
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            const uint32_t next =
                meet(surveyor, point_step(surveyor->found[surveyor->linked], way));
            district->cells[surveyor->linked].next[way] = next;
        }
        *fuel -= WORK_OF_A_CELL;
    }
    for (size_t i = 0; i < district->count; i++) {
        const struct crowd_unit *unit = district->residents[i].unit;
        district->residents[i].goal =
            unit->has_goal ? surveyor->numbers[grid_index(surveyor->task->grid, unit->goal)] : 0;
    }
    return true;
}
