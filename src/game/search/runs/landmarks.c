#include "game/search/runs/landmarks.h"

#include "game/memory.h"
#include "game/search/runs/regions.h"
#include "game/search/runs/runs.h"
#include "game/search/spread.h"

#include <stdlib.h>

void landmarks_free(struct landmarks *landmarks)
{
    free(landmarks->cells);
    path_finder_destroy(landmarks->finder);
    *landmarks = (struct landmarks){0};
}

/* The cell of that region that is nearest to a corner of the map, or to the middle of a side. */
static struct point choose_landmark(const struct path_regions *regions, int32_t number)
{
    static const struct point halves[LANDMARK_COUNT] = {{0, 0}, {1, 0}, {2, 0}, {0, 1},
                                                        {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    const struct point wanted = {halves[number].x * regions->shape.width / 2,
                                 halves[number].y * regions->shape.height / 2};
    const int32_t region = path_largest_region(regions);
    struct point best = path_region_cell(regions, region, 0);
    for (uint32_t i = regions->firsts[region]; i < regions->firsts[region + 1]; i++) {
        const struct run *run = &regions->runs[regions->members[i]];
        const struct point cell = {path_nearest(wanted.x, run->left, run->right), run->y};
        best = point_distance(cell, wanted) < point_distance(best, wanted) ? cell : best;
    }
    return best;
}

/* Notes the last ring. Distances too large to hold stay odd or even, which the search relies on. */
static void note_ring(struct landmarks *landmarks, const struct grid *grid, size_t count)
{
    const size_t end = path_visited_count(landmarks->finder);
    const int32_t radius =
        path_distance(landmarks->finder, path_visited(landmarks->finder, end - 1));
    const int32_t held = radius < INT16_MAX ? radius : INT16_MAX - 1 + radius % 2;
    for (size_t i = end - count; i < end; i++) {
        const size_t cell = grid_index(grid, path_visited(landmarks->finder, i));
        landmarks->cells[cell].of[landmarks->count] = (int16_t)held;
    }
}

bool landmarks_advance(struct path_regions *regions, const struct path_map *map, size_t budget)
{
    struct landmarks *landmarks = &regions->landmarks;
    if (landmarks->cells == NULL) {
        landmarks->cells = memory_allocate(grid_size(map->grid), sizeof *landmarks->cells);
    }
    for (size_t work = 0; work <= budget && landmarks->count < LANDMARK_COUNT;) {
        if (landmarks->finder == NULL) {
            const struct point cell = choose_landmark(regions, landmarks->count);
            landmarks->finder = path_finder_create();
            path_spread(landmarks->finder, map, &cell, 1, 0);
            work += regions->run_count;
        }
        const size_t count = path_spread_further(landmarks->finder, map);
        note_ring(landmarks, map->grid, count);
        work += 2 * count;
        if (count == 0) {
            path_finder_destroy(landmarks->finder);
            landmarks->finder = NULL;
            landmarks->count++;
        }
    }
    return landmarks->count == LANDMARK_COUNT;
}
