/* A* over cells. No stored game depends on the order or the number of its visits. */
#ifndef GAME_SEARCH_A_STAR_H
#define GAME_SEARCH_A_STAR_H

#include "game/path.h"

/* The length of a shortest path, or PATH_NONE. The finder keeps the distances from `start`. */
int32_t path_a_star(struct path_finder *finder, const struct path_map *map, struct point start,
                    struct point goal);

/* path_find by that search. */
int32_t path_a_star_find(struct path_finder *finder, const struct path_map *map, struct point from,
                         struct point to, struct path *path);

#endif
