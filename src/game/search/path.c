/* Finding a path by the best way at hand, and exploring for one so that it can be watched. */
#include "game/path.h"

#include "game/search/a_star.h"
#include "game/search/finder.h"
#include "game/search/runs/leap.h"

int32_t path_find(struct path_finder *finder, const struct path_map *map, struct point from,
                  struct point to, struct path *path)
{
    if (path != NULL) {
        path->length = 0;
    }
    if (map->regions != NULL) {
        const int32_t region = path_region_of(map->regions, from);
        if (region == PATH_NONE || region != path_region_of(map->regions, to)) {
            path_begin(finder, map->grid);
            return PATH_NONE;
        }
        if (path_should_leap(map->regions)) {
            return path_leap(finder, map->regions, from, to, path);
        }
    }
    return path_a_star_find(finder, map, from, to, path);
}

static void enqueue(struct path_finder *finder, struct point cell, int32_t distance)
{
    finder->scores[grid_index(&finder->shape, cell)] = finder->top - (uint32_t)distance;
    finder->visited[finder->visited_count++] = (struct spot){(uint16_t)cell.x, (uint16_t)cell.y};
}

/* Not path_spread, whose order games rely on: an exploring search is free to change its own. */
static void explore_breadth_first(struct path_finder *finder, const struct path_map *map,
                                  struct point from, struct point to)
{
    path_begin(finder, map->grid);
    if (path_is_open(map, from) && path_is_open(map, to)) {
        enqueue(finder, from, 0);
    }
    for (size_t i = 0; i < finder->visited_count && !point_equal(from, to); i++) {
        const struct point cell = path_visited(finder, i);
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            const struct point next = point_step(cell, way);
            if (path_is_open(map, next) && path_distance(finder, next) == PATH_NONE) {
                enqueue(finder, next, path_distance(finder, cell) + 1);
                if (point_equal(next, to)) {
                    return;
                }
            }
        }
    }
}

int32_t path_explore(struct path_finder *finder, const struct path_map *map,
                     enum path_method method, struct point from, struct point to, struct path *path)
{
    if (method == PATH_A_STAR) {
        path_a_star(finder, map, from, to);
    } else {
        explore_breadth_first(finder, map, from, to);
    }
    return path == NULL ? path_distance(finder, to) : path_trace(finder, to, path);
}
