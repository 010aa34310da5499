/*
 * Dijkstra's method. A step's length depends on the cell entered and not on the one left, so the
 * first neighbour to reach a cell is the best, and no cell is ever queued twice.
 */
#include "game/search/arrival.h"

#include "game/memory.h"
#include "game/search/finder.h"

#include <stdlib.h>

struct visit {
    int32_t time;
    int32_t ticket; /* among equal times, the first queued goes first */
    struct point cell;
};

struct arrival_search {
    struct grid shape;
    struct point source;
    arrival_rule *rule;
    const void *context;
    int32_t *times; /* one more than each cell's time, so that 0 is PATH_NONE */
    struct visit *heap;
    size_t count;
    size_t capacity;
    int32_t tickets;
};

static bool is_sooner(struct visit a, struct visit b)
{
    return a.time != b.time ? a.time < b.time : a.ticket < b.ticket;
}

static void push(struct arrival_search *search, struct point cell, int32_t time)
{
    const struct visit visit = {time, search->tickets++, cell};
    size_t place = search->count++;
    search->times[grid_index(&search->shape, cell)] = time + 1;
    search->heap = memory_reserve(search->heap, &search->capacity, search->count, sizeof visit);
    for (; place > 0 && is_sooner(visit, search->heap[(place - 1) / 2]); place = (place - 1) / 2) {
        search->heap[place] = search->heap[(place - 1) / 2];
    }
    search->heap[place] = visit;
}

static struct visit pop(struct arrival_search *search)
{
    struct visit *heap = search->heap;
    const struct visit first = heap[0];
    const struct visit last = heap[--search->count];
    size_t place = 0;
    for (size_t child = 1; child < search->count; child = 2 * place + 1) {
        child += child + 1 < search->count && is_sooner(heap[child + 1], heap[child]);
        if (!is_sooner(heap[child], last)) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return first;
}

struct arrival_search *arrival_create(const struct grid *shape, struct point source,
                                      arrival_rule *rule, const void *context)
{
    struct arrival_search *search = memory_allocate(1, sizeof *search);
    *search = (struct arrival_search){*shape, source, rule, context};
    search->times = memory_allocate(grid_size(shape), sizeof *search->times);
    push(search, source, 0);
    return search;
}

void arrival_destroy(struct arrival_search *search)
{
    free(search->times);
    free(search->heap);
    free(search);
}

int32_t arrival_time(const struct arrival_search *search, struct point cell)
{
    return grid_contains(&search->shape, cell) ? search->times[grid_index(&search->shape, cell)] - 1
                                               : PATH_NONE;
}

bool arrival_next(struct arrival_search *search, struct point *cell)
{
    if (search->count == 0) {
        return false;
    }
    const struct visit visit = pop(search);
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct point next = point_step(visit.cell, way);
        if (grid_contains(&search->shape, next) && arrival_time(search, next) == PATH_NONE) {
            const int32_t time = search->rule(search->context, next, visit.time);
            if (time != PATH_NONE) {
                push(search, next, time);
            }
        }
    }
    *cell = visit.cell;
    return true;
}

/* Towards the neighbour that is reached first. */
static enum direction way_back(const struct arrival_search *search, struct point cell)
{
    enum direction best = DIRECTION_COUNT;
    int32_t least = INT32_MAX;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const int32_t time = arrival_time(search, point_step(cell, way));
        if (time != PATH_NONE && time < least) {
            least = time;
            best = way;
        }
    }
    return best;
}

void arrival_trace(const struct arrival_search *search, struct point goal, struct path *path)
{
    size_t length = 0;
    for (struct point cell = goal; !point_equal(cell, search->source); length++) {
        cell = point_step(cell, way_back(search, cell));
    }
    path_resize(path, length);
    for (struct point cell = goal; length > 0; length--) {
        const enum direction back = way_back(search, cell);
        path->steps[length - 1] = (uint8_t)direction_opposite(back);
        cell = point_step(cell, back);
    }
}
