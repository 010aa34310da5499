#include "game/search/runs/leap_search.h"

#include "game/memory.h"

/* Estimates in one search differ by even numbers. */
static inline struct queue *queue_for(const struct leap *leap, int32_t estimate)
{
    return &leap->finder->queues[(uint32_t)estimate / 2 & leap->ring_mask];
}

static inline int32_t least_left(const struct leap *leap, struct point cell)
{
    const int32_t straight = abs(cell.x - leap->goal.x) + abs(cell.y - leap->goal.y);
    if (leap->bearings == NULL) {
        return straight;
    }
    const int32_t apart = bearings_apart(&leap->bearings[grid_index(&leap->finder->shape, cell)],
                                         &leap->goal_bearings);
    return apart > straight ? apart : straight;
}

static inline void add_entry(struct leap *leap, uint32_t run, int32_t x, int32_t distance,
                             int32_t estimate)
{
    struct path_finder *finder = leap->finder;
    struct entry *entries = finder->entries;
    const uint32_t sibling = leap_latest(leap, run);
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
            const int32_t x = run_nearest(&leap->runs[next], entry.x);
            const int32_t distance = entry.distance + abs(x - entry.x) + 1;
            if (finder->passes[leap->runs[next].zone] >= leap->pass &&
                !leap_is_within(leap, next, x, distance)) {
                const int32_t left = least_left(leap, (struct point){x, leap->runs[next].y});
                add_entry(leap, next, x, distance, distance + left);
            }
        }
    }
}

bool leap_drain(struct leap *leap, int32_t estimate, uint32_t goal_run)
{
    struct queue *queue = queue_for(leap, estimate);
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

struct leap leap_begin(struct path_finder *finder, const struct path_regions *regions)
{
    /* One hop raises the estimate by twice the width at most. */
    struct leap leap = {finder, regions->runs, .ring_mask = 1};
    while (leap.ring_mask < (uint32_t)regions->shape.width) {
        leap.ring_mask = 2 * leap.ring_mask + 1;
    }
    leap.bearings = regions->landmarks.count == LANDMARK_COUNT ? regions->landmarks.cells : NULL;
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

int32_t leap_set_out(struct leap *leap, struct run_cell start, struct run_cell goal)
{
    leap->goal = (struct point){goal.x, leap->runs[goal.run].y};
    if (leap->bearings != NULL) {
        leap->goal_bearings = leap->bearings[grid_index(&leap->finder->shape, leap->goal)];
    }
    const int32_t estimate = least_left(leap, (struct point){start.x, leap->runs[start.run].y});
    add_entry(leap, start.run, start.x, 0, estimate);
    return estimate;
}

void leap_end(struct leap *leap, int32_t estimate)
{
    for (; estimate <= leap->highest; estimate += 2) {
        queue_for(leap, estimate)->first = 0;
    }
}
