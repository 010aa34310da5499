#include "ui/editor/model/shapes.h"

#include "game/memory.h"
#include "ui/draw/rect.h"

#include <stdlib.h>
#include <string.h>

/* `step` of `steps` along a length, rounded half away from zero. */
static int32_t share_of(int32_t length, int32_t step, int32_t steps)
{
    return (2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps);
}

static void cover_line(struct grid *cover, struct point from, struct point to)
{
    const int32_t steps = most(1, most(abs(to.x - from.x), abs(to.y - from.y)));
    for (int32_t step = 0; step <= steps; step++) {
        const struct point cell = {from.x + share_of(to.x - from.x, step, steps),
                                   from.y + share_of(to.y - from.y, step, steps)};
        grid_set(cover, cell, 1);
    }
}

static void cover_rectangle(struct grid *cover, struct point from, struct point to)
{
    const struct point corners[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
    for (size_t i = 1; i < COUNT_OF(corners); i++) {
        cover_line(cover, corners[i - 1], corners[i]);
    }
}

struct flood {
    struct grid *cover;
    const struct grid *cells;
    uint8_t token;
    size_t *seeds; /* cells that are still to spread from */
    size_t count;
    size_t capacity;
};

static bool is_dry(const struct flood *flood, size_t index)
{
    return flood->cells->cells[index] == flood->token && flood->cover->cells[index] == 0;
}

/* Notes the first cell of each dry run from `first` up to `end`. */
static void sow(struct flood *flood, size_t first, size_t end)
{
    bool is_in_run = false;
    for (size_t index = first; index < end; index++) {
        const bool dry = is_dry(flood, index);
        if (dry && !is_in_run) {
            flood->seeds =
                memory_reserve(flood->seeds, &flood->capacity, flood->count + 1, sizeof index);
            flood->seeds[flood->count++] = index;
        }
        is_in_run = dry;
    }
}

/* Covers the whole run that a cell is in, and sows the rows above and below it. */
static void flood_run(struct flood *flood, size_t seed)
{
    const size_t width = (size_t)flood->cells->width;
    const size_t row = seed - seed % width;
    size_t first = seed;
    size_t end = seed;
    while (first > row && is_dry(flood, first - 1)) {
        first--;
    }
    while (end < row + width && is_dry(flood, end)) {
        end++;
    }
    memset(flood->cover->cells + first, 1, end - first);
    if (row > 0) {
        sow(flood, first - width, end - width);
    }
    if (row + width < grid_size(flood->cells)) {
        sow(flood, first + width, end + width);
    }
}

static void cover_fill(struct grid *cover, const struct grid *cells, struct point start)
{
    struct flood flood = {cover, cells, grid_get(cells, start)};
    sow(&flood, grid_index(cells, start), grid_index(cells, start) + 1);
    while (flood.count > 0) {
        const size_t seed = flood.seeds[--flood.count];
        if (is_dry(&flood, seed)) {
            flood_run(&flood, seed);
        }
    }
    free(flood.seeds);
}

void shapes_cover(struct grid *cover, const struct grid *cells, enum tool tool, struct point from,
                  struct point to)
{
    if (tool == TOOL_FILL) {
        cover_fill(cover, cells, to);
    } else if (tool == TOOL_RECTANGLE) {
        cover_rectangle(cover, from, to);
    } else {
        cover_line(cover, from, to);
    }
}
