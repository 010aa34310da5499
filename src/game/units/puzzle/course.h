/* The ground of a detour puzzle, and the walk through its stops. */
#ifndef GAME_UNITS_PUZZLE_COURSE_H
#define GAME_UNITS_PUZZLE_COURSE_H

#include "game/units.h"

enum {
    COURSE_SIDE_LIMIT = 64,
    COURSE_CUBE_LIMIT = 32,
};

/* Cubes, and the length of the walk with them. */
struct placing {
    struct point cubes[COURSE_CUBE_LIMIT];
    int32_t count;
    int32_t length;
};

struct course {
    struct grid field; /* walls and stops are UNITS_FIXED */
    struct point stops[UNITS_STOP_LIMIT];
    int32_t stop_count;
    int32_t cube_limit;
    int32_t par;
    bool proved;
    bool is_generated;
    struct placing solution; /* may be empty */
};

/* Walks a course again and again, on any field of its size. `{0}` is ready. */
struct course_walk {
    struct path_finder *finder;
    struct path leg;
    struct path route;
};

/* The length of the walk through all stops, or PATH_NONE. Leaves the steps in `route`. */
int32_t course_walk(struct course_walk *walk, const struct course *course,
                    const struct grid *field);

/* Releases what it holds. */
void course_walk_free(struct course_walk *walk);

/* The length of the walk with these cubes, which are on the field. */
int32_t course_measure(const struct course *course, const struct placing *placing);

#endif
