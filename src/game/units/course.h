/* The ground of a detour puzzle, and the search for its longest walk. */
#ifndef GAME_UNITS_COURSE_H
#define GAME_UNITS_COURSE_H

#include "game/units.h"

enum {
    COURSE_SIDE_LIMIT = 64,
    COURSE_CUBE_LIMIT = 32,
    /* A search's effort is the number of cells that its walks may visit. */
    COURSE_EFFORT_QUICK = 1500000,
    COURSE_EFFORT_THOROUGH = 20000000,
    COURSE_EFFORT_PROOF = 600000000,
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
    struct placing solution; /* may be empty */
};

struct course_recipe {
    int32_t width;
    int32_t height;
    int32_t checkpoints;
    int32_t walls; /* the chance of each cell */
};

/* Walks a course again and again, on any field of its size. `{0}` is ready. */
struct course_walk {
    struct path_finder *finder;
    struct path leg;
    struct path route;
    int64_t effort;
};

/* The length of the walk through all stops, or PATH_NONE. Fills `route` if asked. */
int32_t course_walk(struct course_walk *walk, const struct course *course, const struct grid *field,
                    bool wants_route);

void course_walk_free(struct course_walk *walk);

/* The length of the walk with these cubes, which are on the field. */
int32_t course_measure(const struct course *course, const struct placing *placing);

/* The best placing that a random search of this effort finds. The same every time. */
struct placing course_search(const struct course *course, int64_t effort);

/* Tries every placing that could matter, improving `best`. False when the effort ran out first. */
bool course_exhaust(const struct course *course, int64_t effort, struct placing *best);

/* Sets a course's par and solution, with a proof if one is quick. */
void course_rate(struct course *course);

/* A rated course on which cubes make a difference. The caller frees its field. */
struct course course_generate(const struct course_recipe *recipe, int32_t cube_limit,
                              uint32_t seed);

#endif
