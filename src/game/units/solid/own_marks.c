#include "game/units/solid/own_marks.h"

#include "game/memory.h"

#include <stdlib.h>

enum { PURPOSE_OWN_MARKS = 0x6F776E };

/* A prime above any number of cells, so that such strides meet each cell once. */
#define SCATTERING_STRIDE UINT32_C(2654435761)

/* The walkers of each region that need a mark, as lists of places in `walkers` plus 1. */
struct queues {
    uint16_t *first; /* by region */
    uint16_t *next;  /* by walker */
    size_t waiting;
};

/* Takes the walker's mark off `unowned`. False if it is not there. */
static bool claim(const struct units *units, struct walker *walker, struct grid *unowned)
{
    const struct place mark = walker->footing.own_mark;
    if (!mark.is_set || (grid_get(unowned, mark.cell) & UNITS_MARK) == 0) {
        return false;
    }
    grid_set(unowned, mark.cell, 0);
    const struct path_regions *regions = units->plan.regions;
    if (path_region_of(regions, mark.cell) == path_region_of(regions, walker->cell)) {
        walker->draft = (struct errand){ERRAND_MARK, mark.cell};
    }
    return true;
}

static void deal(struct units *units, const struct grid *unowned, struct queues *queues)
{
    const size_t size = grid_size(unowned);
    const size_t stride = SCATTERING_STRIDE % size;
    struct random random = random_stream(units->seed, PURPOSE_OWN_MARKS);
    size_t place = (size_t)random_below(&random, (int32_t)size);
    for (size_t i = 0; i < size && queues->waiting > 0; i++) {
        place = place + stride < size ? place + stride : place + stride - size;
        if (!units_is_open_mark(unowned->cells[place])) {
            continue;
        }
        const struct point cell = grid_point(unowned, place);
        uint16_t *first = &queues->first[path_region_of(units->plan.regions, cell)];
        if (*first != 0) {
            units->walkers[*first - 1].draft = (struct errand){ERRAND_MARK, cell};
            *first = queues->next[*first - 1];
            queues->waiting--;
        }
    }
}

void own_marks_hand_out(struct units *units)
{
    const struct path_regions *regions = units->plan.regions;
    struct grid unowned = grid_copy(&units->field);
    struct queues queues = {0};
    queues.first = memory_allocate((size_t)path_region_count(regions), sizeof *queues.first);
    queues.next = memory_allocate(units->count, sizeof *queues.next);
    for (size_t i = 0; i < units->count; i++) {
        if (!claim(units, &units->walkers[i], &unowned)) {
            uint16_t *first = &queues.first[path_region_of(regions, units->walkers[i].cell)];
            queues.next[i] = *first;
            *first = (uint16_t)(i + 1);
            queues.waiting++;
        }
    }
    deal(units, &unowned, &queues);
    free(queues.first);
    free(queues.next);
    grid_free(&unowned);
}
