#include "game/search/runs/leap.h"

#include "game/search/runs/leap_search.h"
#include "game/search/runs/tails.h"

enum { MOST_CROSSINGS_A_CELL = 8 };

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
            const int32_t x = run_nearest(&leap->runs[next], last.x);
            const int32_t aside = abs(x - last.x);
            const int32_t rank = x > last.x ? PATH_SIDE_LIMIT + aside : aside;
            if (rank < best_rank && leap_is_within(leap, next, x, left - aside - 1)) {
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

bool path_should_leap(const struct path_regions *regions)
{
    return regions->crossings <= (uint64_t)grid_size(&regions->shape) * MOST_CROSSINGS_A_CELL;
}

/* The distance between two places, by way of the zones that have a pass. */
static int32_t search(struct leap *leap, struct run_cell start, struct run_cell goal)
{
    leap->pass = leap->finder->top;
    int32_t length = leap_set_out(leap, start, goal);
    while (!leap_drain(leap, length, goal.run)) {
        length += 2;
    }
    leap_end(leap, length);
    return length;
}

int32_t path_leap(struct path_finder *finder, const struct path_regions *regions, struct point from,
                  struct point to, struct path *path)
{
    struct leap leap = leap_begin(finder, regions);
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
