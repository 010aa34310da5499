#include "game/search/priced.h"

#include "game/memory.h"

#include <stdlib.h>

/* A step raises an estimate by at most its price and 1. */
enum { BUCKET_COUNT = PRICED_LIMIT + 2 };

struct bucket {
    struct spot *cells;
    size_t count;
    size_t capacity;
};

struct priced_search {
    struct priced_map map;
    struct grid grid;
    enum priced_sense sense;
    struct point goal;
    int32_t pull; /* 1 for A* towards the goal, 0 for Dijkstra's method */
    /* Each is `base` plus a cell's cost. What is below `base` is left from earlier searches. */
    uint32_t *labels;
    size_t label_count;
    uint32_t base;
    int32_t estimate; /* of the cells in the next bucket */
    size_t waiting;   /* in all buckets */
    struct bucket buckets[BUCKET_COUNT];
};

struct priced_search *priced_create(void)
{
    return memory_allocate(1, sizeof(struct priced_search));
}

void priced_destroy(struct priced_search *search)
{
    if (search == NULL) {
        return;
    }
    for (size_t i = 0; i < BUCKET_COUNT; i++) {
        free(search->buckets[i].cells);
    }
    free(search->labels);
    free(search);
}

struct point priced_step(const struct point (*links)[2], size_t link_count, struct point cell,
                         uint8_t step)
{
    for (size_t i = 0; step == PRICED_JUMP && i < link_count; i++) {
        const struct point *ends = links[i];
        if (point_equal(cell, ends[0]) || point_equal(cell, ends[1])) {
            return ends[point_equal(cell, ends[0])];
        }
    }
    return point_step(cell, step);
}

/* Negative for a cell that has not been reached. */
static inline int32_t cost_at(const struct priced_search *search, size_t index)
{
    return (int32_t)search->labels[index] - (int32_t)search->base;
}

static inline int32_t price_at(const struct priced_search *search, size_t index)
{
    return search->map.prices[search->grid.cells[index]];
}

static inline int32_t estimate_at(const struct priced_search *search, struct point cell,
                                  int32_t cost)
{
    return cost + search->pull * point_distance(cell, search->goal);
}

static inline void enqueue(struct priced_search *search, struct point cell, int32_t cost)
{
    struct bucket *bucket =
        &search->buckets[(size_t)estimate_at(search, cell, cost) % BUCKET_COUNT];
    if (bucket->count == bucket->capacity) {
        bucket->cells = memory_reserve(bucket->cells, &bucket->capacity, bucket->count + 1,
                                       sizeof *bucket->cells);
    }
    bucket->cells[bucket->count++] = (struct spot){(uint16_t)cell.x, (uint16_t)cell.y};
    search->labels[grid_index(&search->grid, cell)] = search->base + (uint32_t)cost;
    search->waiting++;
}

static void begin(struct priced_search *search, const struct priced_map *map, struct point source)
{
    search->map = *map;
    search->grid = *map->grid;
    search->base += (uint32_t)search->estimate + BUCKET_COUNT;
    if (search->label_count < grid_size(map->grid) || search->base > INT32_MAX / 2) {
        free(search->labels);
        search->label_count = grid_size(map->grid);
        search->labels = memory_allocate(search->label_count, sizeof *search->labels);
        search->base = 1;
    }
    for (size_t i = (size_t)search->estimate; search->waiting > 0; i++) {
        search->waiting -= search->buckets[i % BUCKET_COUNT].count;
        search->buckets[i % BUCKET_COUNT].count = 0;
    }
    search->estimate = estimate_at(search, source, 0);
    enqueue(search, source, 0);
}

/* `cost` is that of a neighbour, and holds the neighbour's price already when going inward. */
static inline void offer(struct priced_search *search, struct point cell, int32_t cost)
{
    const size_t index = grid_index(&search->grid, cell);
    const int32_t price = price_at(search, index);
    const int32_t offered = search->sense == PRICED_OUTWARD ? cost + price : cost;
    if (price != 0 && (uint32_t)offered < (uint32_t)cost_at(search, index)) {
        enqueue(search, cell, offered);
    }
}

static inline void expand(struct priced_search *search, struct point cell, int32_t cost)
{
    if (cell.y > 0) {
        offer(search, point_step(cell, DIRECTION_UP), cost);
    }
    if (cell.y + 1 < search->grid.height) {
        offer(search, point_step(cell, DIRECTION_DOWN), cost);
    }
    if (cell.x > 0) {
        offer(search, point_step(cell, DIRECTION_LEFT), cost);
    }
    if (cell.x + 1 < search->grid.width) {
        offer(search, point_step(cell, DIRECTION_RIGHT), cost);
    }
    if (search->map.link_count > 0) {
        offer(search, priced_step(search->map.links, search->map.link_count, cell, PRICED_JUMP),
              cost);
    }
}

/* Expands the cells of the next bucket, newest first, until `*work` passes `budget`. */
static void drain(struct priced_search *search, size_t budget, size_t *work)
{
    struct bucket *bucket = &search->buckets[(size_t)search->estimate % BUCKET_COUNT];
    for (; bucket->count > 0 && *work <= budget; ++*work) {
        const struct spot spot = bucket->cells[--bucket->count];
        const struct point cell = {spot.x, spot.y};
        const size_t index = grid_index(&search->grid, cell);
        const int32_t cost = cost_at(search, index);
        search->waiting--;
        /* Otherwise it has been reached by a cheaper way since it was queued. */
        if (estimate_at(search, cell, cost) == search->estimate) {
            expand(search, cell,
                   search->sense == PRICED_INWARD ? cost + price_at(search, index) : cost);
        }
    }
    search->estimate += bucket->count == 0;
}

void priced_spread(struct priced_search *search, const struct priced_map *map, struct point source,
                   enum priced_sense sense)
{
    search->sense = sense;
    search->pull = 0;
    begin(search, map, source);
}

/* Without a pull no offer goes to the present bucket, so its cells outlast the draining. */
bool priced_next_ring(struct priced_search *search, struct priced_ring *ring)
{
    if (search->waiting == 0) {
        return false;
    }
    struct bucket *bucket = &search->buckets[(size_t)search->estimate % BUCKET_COUNT];
    size_t kept = 0;
    for (size_t i = 0; i < bucket->count; i++) {
        const struct point cell = {bucket->cells[i].x, bucket->cells[i].y};
        bucket->cells[kept] = bucket->cells[i];
        kept += cost_at(search, grid_index(&search->grid, cell)) == search->estimate;
    }
    search->waiting -= bucket->count - kept;
    bucket->count = kept;
    *ring = (struct priced_ring){search->estimate, bucket->cells, kept};
    size_t work = 0;
    drain(search, SIZE_MAX, &work);
    return true;
}

/* It runs from the far end, so that every cell on the way learns what is left to pay. */
void priced_seek(struct priced_search *search, const struct priced_map *map, struct point from,
                 struct point to)
{
    search->sense = PRICED_INWARD;
    search->goal = from;
    search->pull = map->link_count == 0;
    begin(search, map, to);
}

/* Choosing among equal ways needs them all, so the goal's own bucket is emptied too. */
bool priced_advance(struct priced_search *search, size_t budget, size_t *work)
{
    const size_t goal = grid_index(&search->grid, search->goal);
    while (search->waiting > 0 && (uint32_t)search->estimate <= (uint32_t)cost_at(search, goal)) {
        if (*work > budget) {
            return false;
        }
        drain(search, budget, work);
    }
    return true;
}

static bool leaves_to_pay(const struct priced_search *search, struct point next, int32_t left)
{
    if (!grid_contains(&search->grid, next)) {
        return false;
    }
    const size_t index = grid_index(&search->grid, next);
    return cost_at(search, index) >= 0 && cost_at(search, index) + price_at(search, index) == left;
}

int32_t priced_result(const struct priced_search *search, struct path *path)
{
    struct point cell = search->goal;
    const int32_t cost = cost_at(search, grid_index(&search->grid, cell));
    if (path != NULL) {
        path->length = 0;
    }
    for (int32_t left = cost; path != NULL && left > 0;) {
        uint8_t step = 0;
        while (step < PRICED_JUMP && !leaves_to_pay(search, point_step(cell, step), left)) {
            step++;
        }
        path->steps = memory_reserve(path->steps, &path->capacity, path->length + 1, 1);
        path->steps[path->length++] = step;
        cell = priced_step(search->map.links, search->map.link_count, cell, step);
        left = cost_at(search, grid_index(&search->grid, cell));
    }
    return cost < 0 ? PATH_NONE : cost;
}
