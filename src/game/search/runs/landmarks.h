/*
 * Distances from a few cells round the edge of a map (Goldberg and Harrelson). Two cells are at
 * least as far apart as their distances from a landmark differ, which among many walls tells a
 * search far more than Manhattan distance does. The paths that it finds stay the same.
 */
#ifndef GAME_SEARCH_RUNS_LANDMARKS_H
#define GAME_SEARCH_RUNS_LANDMARKS_H

#include "game/path.h"

enum { LANDMARK_COUNT = 8 };

/* A cell's distance from each. */
struct bearings {
    int16_t of[LANDMARK_COUNT];
};

/* `{0}` is none. */
struct landmarks {
    struct bearings *cells;
    int32_t count;              /* that have been measured */
    struct path_finder *finder; /* while one is being measured */
};

/* The least that the distance between two cells of a region can be. */
static inline int32_t bearings_apart(const struct bearings *one, const struct bearings *other)
{
    int16_t most = 0;
    for (size_t i = 0; i < LANDMARK_COUNT; i++) {
        const int16_t ahead = (int16_t)(one->of[i] - other->of[i]);
        const int16_t behind = (int16_t)(other->of[i] - one->of[i]);
        const int16_t apart = (int16_t)(ahead > behind ? ahead : behind);
        most = (int16_t)(apart > most ? apart : most);
    }
    return most;
}

/*
 * Gives landmarks to the largest of a map's up-to-date regions, about `budget` cells a call, until
 * true. path_find then uses them, until the map is labelled again.
 */
bool landmarks_advance(struct path_regions *regions, const struct path_map *map, size_t budget);

/* Leaves `{0}`. */
void landmarks_free(struct landmarks *landmarks);

#endif
