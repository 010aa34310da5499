/*
 * A* over runs instead of cells.
 *
 * A sideways step can always be put off until the next run makes it necessary. So from a cell of
 * one run, only the nearest cell of each touching run need be tried. Such a cell is an entry, and
 * the distance to any other cell of a run is the least over its few entries.
 */
#include "game/search/leap.h"

#include "game/memory.h"
#include "game/search/tails.h"

enum { MOST_CROSSINGS_A_CELL = 8 };

struct leap {
    struct path_finder *finder;
    const struct run *runs;
    struct point goal;
    uint32_t pass; /* the least that lets it into a zone */
    uint32_t entry_count;
    uint32_t ring_mask;
    int32_t highest; /* of the estimates in the queues */
};

static inline int32_t nearest_in(const struct run *run, int32_t x)
{
    return path_nearest(x, run->left, run->right);
}

static inline uint32_t latest_entry(const struct leap *leap, uint32_t run)
{
    const uint32_t number = leap->finder->latest[run];
    return number <= leap->entry_count && leap->finder->entries[number].run == run ? number : 0;
}

/* Whether the search has found a way to a cell of a run that is this short, or shorter. */
static inline bool is_within(const struct leap *leap, uint32_t run, int32_t x, int32_t distance)
{
    const struct entry *entries = leap->finder->entries;
    for (uint32_t i = latest_entry(leap, run); i != 0; i = entries[i].sibling) {
        if (entries[i].distance + abs(entries[i].x - x) <= distance) {
            return true;
        }
    }
    return false;
}

/* Estimates in one search differ by even numbers. */
static inline struct queue *queue_for(const struct leap *leap, int32_t estimate)
{
    return &leap->finder->queues[(uint32_t)estimate / 2 & leap->ring_mask];
}

static inline void add_entry(struct leap *leap, uint32_t run, int32_t x, int32_t distance)
{
    struct path_finder *finder = leap->finder;
    struct entry *entries = finder->entries;
    const uint32_t sibling = latest_entry(leap, run);
    const uint32_t number = ++leap->entry_count;
    entries[number] = (struct entry){run, sibling, 0, x, distance};
    finder->latest[run] = number;
    for (uint32_t *link = &entries[number].sibling; *link != 0;) {
        struct entry *older = &entries[*link];
        if (distance + abs(older->x - x) <= older->distance) {
            older->run = 0;
            *link = older->sibling;
        } else {
            link = &older->sibling;
        }
    }
    const int32_t estimate =
        distance + abs(x - leap->goal.x) + abs(leap->runs[run].y - leap->goal.y);
    struct queue *queue = queue_for(leap, estimate);
    *(queue->first == 0 ? &queue->first : &entries[queue->last].behind) = number;
    queue->last = number;
    leap->highest = estimate > leap->highest ? estimate : leap->highest;
}

static inline void make_room(struct leap *leap, size_t more)
{
    struct path_finder *finder = leap->finder;
    if (leap->entry_count + more >= finder->entry_capacity) {
        finder->entries = memory_reserve(finder->entries, &finder->entry_capacity,
                                         leap->entry_count + more + 1, sizeof *finder->entries);
        finder->entries[0] = (struct entry){0};
    }
}

static inline void expand(struct leap *leap, struct entry entry)
{
    struct path_finder *finder = leap->finder;
    const struct run *run = &leap->runs[entry.run];
    make_room(leap, (size_t)run->touching[DIRECTION_UP] + run->touching[DIRECTION_DOWN]);
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_DOWN; way++) {
        const uint32_t end = run->first[way] + run->touching[way];
        for (uint32_t next = run->first[way]; next < end; next++) {
            const int32_t x = nearest_in(&leap->runs[next], entry.x);
            const int32_t distance = entry.distance + abs(x - entry.x) + 1;
            if (finder->passes[leap->runs[next].zone] >= leap->pass &&
                !is_within(leap, next, x, distance)) {
                add_entry(leap, next, x, distance);
            }
        }
    }
}

/* Empties one queue, even past the goal, so that every shortest path is found. True at the goal. */
static bool drain(struct leap *leap, struct queue *queue, uint32_t goal_run)
{
    struct path_finder *finder = leap->finder;
    bool is_there = false;
    for (uint32_t i = queue->first; i != 0; i = finder->entries[i].behind) {
        const struct entry entry = finder->entries[i];
        if (entry.run == goal_run) {
            is_there = true;
        } else if (entry.run != 0) {
            finder->visited[finder->visited_count++] =
                (struct spot){(uint16_t)entry.x, leap->runs[entry.run].y};
            expand(leap, entry);
        }
    }
    queue->first = 0;
    return is_there;
}

/* A move to a touching run: sideways to `x`, then one step up or down. */
struct hop {
    uint32_t run;
    int32_t x;
    enum direction way;
};

/* Of the hops that stay on a shortest path, the one whose steps come first in enum direction. */
static struct hop choose_hop(const struct leap *leap, struct hop last, int32_t left)
{
    const struct run *run = &leap->runs[last.run];
    struct hop best = last;
    int32_t best_rank = INT32_MAX;
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_DOWN && best_rank > 0; way++) {
        const uint32_t end = run->first[way] + run->touching[way];
        for (uint32_t next = run->first[way]; next < end; next++) {
            const int32_t x = nearest_in(&leap->runs[next], last.x);
            const int32_t aside = abs(x - last.x);
            const int32_t rank = x > last.x ? PATH_SIDE_LIMIT + aside : aside;
            if (rank < best_rank && is_within(leap, next, x, left - aside - 1)) {
                best = (struct hop){next, x, way};
                best_rank = rank;
            }
        }
    }
    return best;
}

/* Walks from the search's goal back to its start, which is the way that the caller wants. */
static void write_hops(const struct leap *leap, uint32_t first, uint32_t last, int32_t length,
                       struct pen *pen)
{
    const uint8_t *end = pen->next + length;
    for (struct hop hop = {first, pen->x}; hop.run != last;) {
        hop = choose_hop(leap, hop, (int32_t)(end - pen->next));
        pen_hop(pen, hop.x, hop.way);
    }
}

static struct leap begin_leap(struct path_finder *finder, const struct path_regions *regions)
{
    /* One hop raises the estimate by twice the width at most. */
    struct leap leap = {finder, regions->runs, .ring_mask = 1};
    while (leap.ring_mask < (uint32_t)regions->shape.width) {
        leap.ring_mask = 2 * leap.ring_mask + 1;
    }
    path_begin(finder, &regions->shape);
    const size_t needed = (size_t)regions->run_count + leap.ring_mask + 1;
    if (needed > finder->run_capacity) {
        free(finder->passes);
        free(finder->latest);
        free(finder->queues);
        free(finder->tails);
        finder->run_capacity = needed + needed / 2;
        finder->passes = memory_allocate(finder->run_capacity, sizeof *finder->passes);
        finder->latest = memory_allocate(finder->run_capacity, sizeof *finder->latest);
        finder->queues = memory_allocate(finder->run_capacity, sizeof *finder->queues);
        finder->tails = memory_allocate(2 * finder->run_capacity, sizeof *finder->tails);
    }
    make_room(&leap, 1);
    return leap;
}

bool path_should_leap(const struct path_regions *regions)
{
    return regions->crossings <= (uint64_t)grid_size(&regions->shape) * MOST_CROSSINGS_A_CELL;
}

/* Returns the first estimate. */
static int32_t set_out(struct leap *leap, struct run_cell start, struct run_cell goal)
{
    leap->goal = (struct point){goal.x, leap->runs[goal.run].y};
    add_entry(leap, start.run, start.x, 0);
    return leap->highest;
}

static void empty_queues(struct leap *leap, int32_t estimate)
{
    for (; estimate <= leap->highest; estimate += 2) {
        queue_for(leap, estimate)->first = 0;
    }
}

/* The distance between two places, by way of the zones that have a pass. */
static int32_t search(struct leap *leap, struct run_cell start, struct run_cell goal)
{
    leap->pass = leap->finder->top;
    int32_t length = set_out(leap, start, goal);
    while (!drain(leap, queue_for(leap, length), goal.run)) {
        length += 2;
    }
    empty_queues(leap, length);
    return length;
}

int32_t path_leap(struct path_finder *finder, const struct path_regions *regions, struct point from,
                  struct point to, struct path *path)
{
    struct leap leap = begin_leap(finder, regions);
    struct tail first = {{path_run_of(regions, from), from.x}, .zones = finder->tails};
    struct tail last = {{path_run_of(regions, to), to.x},
                        .zones = finder->tails + finder->run_capacity};
    tails_grow(finder, regions, &first, &last);
    const int32_t between = first.place.run == last.place.run
                                ? abs(first.place.x - last.place.x)
                                : search(&leap, last.place, first.place);
    const int32_t length = first.length + between + last.length;
    if (path != NULL && length > 0) {
        path_resize(path, (size_t)length + PEN_STROKE);
        path->length = (size_t)length;
        struct pen pen = {path->steps, from.x};
        tail_write_start(&first, regions->zones, &pen);
        write_hops(&leap, first.place.run, last.place.run, between, &pen);
        tail_write_end(&last, regions->zones, &pen);
        pen_slide(&pen, to.x);
    }
    return length;
}

static inline int32_t distance_to(const struct leap *leap, struct run_cell place)
{
    const struct entry *entries = leap->finder->entries;
    int32_t least = INT32_MAX;
    for (uint32_t i = latest_entry(leap, place.run); i != 0; i = entries[i].sibling) {
        const int32_t distance = entries[i].distance + abs(entries[i].x - place.x);
        least = distance < least ? distance : least;
    }
    return least;
}

/* Searches on past the goal, until the estimate is more than `slack` over the distance to it. */
static void search_around(struct leap *leap, struct run_cell start, struct run_cell goal,
                          int32_t slack)
{
    int32_t estimate = set_out(leap, start, goal);
    while (estimate <= leap->highest && estimate - slack <= distance_to(leap, goal)) {
        drain(leap, queue_for(leap, estimate), 0);
        estimate += 2;
    }
    empty_queues(leap, estimate);
}

static int32_t find_radius(struct path_finder *finder, const struct path_regions *regions,
                           const struct path_goals *goals)
{
    struct leap leap = begin_leap(finder, regions);
    search_around(&leap, goals->places[0], goals->places[0], INT32_MAX);
    int32_t radius = 0;
    for (size_t i = 0; i < goals->count; i++) {
        const int32_t distance = distance_to(&leap, goals->places[i]);
        radius = distance > radius ? distance : radius;
    }
    return radius;
}

void path_leap_to_all(struct path_finder *finder, const struct path_regions *regions,
                      struct point from, struct path_goals *goals, int16_t *distances)
{
    if (goals->radius == PATH_NONE) {
        goals->radius = find_radius(finder, regions, goals);
    }
    /* By way of the first goal, no other adds more than the radius to a path or to its estimate. */
    struct leap leap = begin_leap(finder, regions);
    search_around(&leap, (struct run_cell){path_run_of(regions, from), from.x}, goals->places[0],
                  2 * goals->radius);
    for (size_t i = 0; i < goals->count; i++) {
        const int32_t distance = distance_to(&leap, goals->places[i]);
        distances[i] = (int16_t)(distance < INT16_MAX ? distance : INT16_MAX);
    }
}
