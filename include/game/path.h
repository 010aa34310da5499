/*
 * Shortest paths on a grid, in steps up, down, left and right that all cost the same.
 *
 *     const struct path_map map = {&terrain, WALL | LAVA};
 *     struct path_finder *finder = path_finder_create();
 *     struct path path = {0};
 *     if (path_find(finder, &map, hero, stairs, &path) > 0) {
 *         hero = point_step(hero, path.steps[0]);
 *     }
 */
#ifndef GAME_PATH_H
#define GAME_PATH_H

#include "game/grid.h"

enum {
    PATH_NONE = -1,             /* the length of a path that does not exist */
    PATH_UNLIMITED = INT32_MAX, /* a limit that no search meets */
    PATH_SIDE_LIMIT = 16384,    /* the longest side of a grid */
};

/* Which cells of a grid are connected, and which are dead ends. */
struct path_regions;

/* Scratch memory and the result of the last search. It fits any grid and never needs clearing. */
struct path_finder;

/* Where one can walk. */
struct path_map {
    const struct grid *grid;
    uint8_t blocking; /* a cell with any of these bits cannot be entered */
    /* May be NULL. Up-to-date regions let path_find leap along rows, to the same answer. */
    const struct path_regions *regions;
};

/* A list of steps that grows. `{0}` is empty and ready. */
struct path {
    uint8_t *steps; /* each an enum direction */
    size_t length;
    size_t capacity;
};

enum path_method { PATH_BREADTH_FIRST, PATH_A_STAR };

/* Releases a path and leaves it empty. */
void path_free(struct path *path);

/* Whether a cell is on the grid and can be entered. */
static inline bool path_is_open(const struct path_map *map, struct point cell)
{
    return grid_contains(map->grid, cell) && (grid_get(map->grid, cell) & map->blocking) == 0;
}

/* A new finder. */
struct path_finder *path_finder_create(void);

/* Releases it. Takes NULL. */
void path_finder_destroy(struct path_finder *finder);

/*
 * The length of a shortest path, or PATH_NONE, which is also the answer when an end is not open.
 * Replaces `path` with its steps unless that is NULL.
 *
 * Among equally short paths it takes, at every cell, the first direction that will do. So the rest
 * of a path is the very path that would be found from there, and need never be stored.
 */
int32_t path_find(struct path_finder *finder, const struct path_map *map, struct point from,
                  struct point to, struct path *path);

/*
 * Runs one of the two searches outwards from `from` until it meets `to`, and leaves the cells that
 * it visited for path_visited. It uses no regions. Returns as path_find does, though perhaps
 * another path as short.
 */
int32_t path_explore(struct path_finder *finder, const struct path_map *map,
                     enum path_method method, struct point from, struct point to,
                     struct path *path);

/*
 * Measures how far every cell within `limit` steps is from the nearest of `sources`. A source need
 * not be open; one off the grid is ignored. The result lasts until the finder's next search.
 */
void path_spread(struct path_finder *finder, const struct path_map *map,
                 const struct point *sources, size_t count, int32_t limit);

/* After path_spread: a cell's distance, or PATH_NONE when it was not reached or is off the grid. */
int32_t path_distance(const struct path_finder *finder, struct point cell);

/* After path_spread: a step from `cell` that is nearer a source, or DIRECTION_COUNT for none. */
enum direction path_descend(const struct path_finder *finder, struct point cell);

/* After path_spread: replaces `path` with the steps from the nearest source to `cell`. */
int32_t path_trace(const struct path_finder *finder, struct point cell, struct path *path);

/* How many cells the last search visited. */
size_t path_visited_count(const struct path_finder *finder);

/* One of them, in the order of the search: after path_spread, the nearest first. */
struct point path_visited(const struct path_finder *finder, size_t index);

/* Regions of no map yet. */
struct path_regions *path_regions_create(void);

/* Releases them. Takes NULL. */
void path_regions_destroy(struct path_regions *regions);

/* Labels a map as it is now, in time proportional to its size, reusing the memory. */
void path_regions_update(struct path_regions *regions, const struct path_map *map);

/* How many regions there are. */
int32_t path_region_count(const struct path_regions *regions);

/* The region of a cell, counted from 0, or PATH_NONE when the cell is not open. */
int32_t path_region_of(const struct path_regions *regions, struct point cell);

/* How many cells a region has. */
int32_t path_region_size(const struct path_regions *regions, int32_t region);

/* One of them, for `index` below the size. */
struct point path_region_cell(const struct path_regions *regions, int32_t region, int32_t index);

#endif
