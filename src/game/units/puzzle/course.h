/* The ground of a detour puzzle, and the walk through its stops. */
#ifndef GAME_UNITS_PUZZLE_COURSE_H
#define GAME_UNITS_PUZZLE_COURSE_H

#include "game/units/ground.h"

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
    struct grid field; /* whatever takes no cube is UNITS_FIXED */
    struct point stops[UNITS_STOP_LIMIT];
    int32_t stop_count;
    int32_t cube_limit;
    int32_t par;
    bool proved;
    bool is_generated;
    struct placing solution; /* may be empty */
    struct units_prices prices;
    struct point teleports[UNITS_TELEPORT_LIMIT][2];
    int32_t teleport_count;
    bool is_priced; /* it has mud, water or teleports, which path_find knows nothing of */
};

/* Walks a course again and again, on any field of its size. `{0}` is ready. */
struct course_walk {
    struct path_finder *finder;
    struct priced_search *priced;
    struct path leg;
    struct path route;
};

/* Whether a cube can be placed on a cell with these bits. */
static inline bool course_takes_cube(uint8_t bits)
{
    return (bits & (UNITS_CUBE | UNITS_FIXED)) == 0;
}

/* The length of the walk through all stops, or PATH_NONE. Leaves the steps in `route`. */
int32_t course_walk(struct course_walk *walk, const struct course *course,
                    const struct grid *field);

/*
 * Walks, and lists the cells on the way that can take a cube, some perhaps twice. Only there can
 * one more make the walk longer. The caller frees the list.
 */
struct point *course_list_route(const struct course *course, const struct grid *field,
                                struct course_walk *walk, int32_t *count);

/* A new field: the course with these cubes. */
struct grid course_build(const struct course *course, const struct placing *placing);

/* Releases what it holds. */
void course_walk_free(struct course_walk *walk);

/* The length of the walk with these cubes, which are on the field. */
int32_t course_measure(const struct course *course, const struct placing *placing);

#endif
