#include "game/search/finder.h"

#include "game/memory.h"

#include <stdlib.h>

void path_free(struct path *path)
{
    free(path->steps);
    *path = (struct path){0};
}

void path_resize(struct path *path, size_t length)
{
    path->steps = memory_reserve(path->steps, &path->capacity, length, sizeof *path->steps);
    path->length = length;
}

struct path_finder *path_finder_create(void)
{
    return memory_allocate(1, sizeof(struct path_finder));
}

static void release_arrays(struct path_finder *finder)
{
    free(finder->scores);
    free(finder->visited);
    free(finder->stacks[0]);
    free(finder->stacks[1]);
    free(finder->passes);
    free(finder->latest);
    free(finder->queues);
    free(finder->tails);
    free(finder->entries);
}

void path_finder_destroy(struct path_finder *finder)
{
    if (finder != NULL) {
        release_arrays(finder);
        free(finder);
    }
}

/* Without zeroing, the pages that no search comes to cost nothing. */
static struct spot *allocate_spots(size_t count)
{
    size_t capacity = 0;
    return memory_reserve(NULL, &capacity, count, sizeof(struct spot));
}

static void start_afresh(struct path_finder *finder, size_t capacity)
{
    release_arrays(finder);
    *finder = (struct path_finder){.capacity = capacity};
    finder->scores = memory_allocate(capacity, sizeof *finder->scores);
    finder->visited = allocate_spots(capacity);
    finder->stacks[0] = allocate_spots(capacity);
    finder->stacks[1] = allocate_spots(capacity);
}

void path_begin(struct path_finder *finder, const struct grid *grid)
{
    /* The spare room holds the score above `top` that marks a blind alley. */
    const size_t size = grid_size(grid) + 2;
    if (size > finder->capacity || finder->top > UINT32_MAX - 2 * size) {
        start_afresh(finder, size);
    }
    finder->shape = (struct grid){grid->width, grid->height, NULL};
    finder->bottom = finder->top + 1;
    finder->top += (uint32_t)size;
    finder->visited_count = 0;
}

int32_t path_distance(const struct path_finder *finder, struct point cell)
{
    if (!grid_contains(&finder->shape, cell)) {
        return PATH_NONE;
    }
    const uint32_t score = finder->scores[grid_index(&finder->shape, cell)];
    return score > finder->bottom && score <= finder->top ? (int32_t)(finder->top - score)
                                                          : PATH_NONE;
}

enum direction path_descend(const struct path_finder *finder, struct point cell)
{
    const int32_t distance = path_distance(finder, cell);
    for (enum direction way = 0; distance > 0 && way < DIRECTION_COUNT; way++) {
        if (path_distance(finder, point_step(cell, way)) == distance - 1) {
            return way;
        }
    }
    return DIRECTION_COUNT;
}

int32_t path_trace(const struct path_finder *finder, struct point cell, struct path *path)
{
    const int32_t length = path_distance(finder, cell);
    path_resize(path, length == PATH_NONE ? 0 : (size_t)length);
    for (size_t left = path->length; left > 0; left--) {
        const enum direction back = path_descend(finder, cell);
        path->steps[left - 1] = (uint8_t)direction_opposite(back);
        cell = point_step(cell, back);
    }
    return length;
}

size_t path_visited_count(const struct path_finder *finder)
{
    return finder->visited_count;
}

struct point path_visited(const struct path_finder *finder, size_t index)
{
    return (struct point){finder->visited[index].x, finder->visited[index].y};
}
