/* Making a puzzle from a seed. */
#ifndef GAME_UNITS_PUZZLE_GENERATOR_H
#define GAME_UNITS_PUZZLE_GENERATOR_H

#include "game/units/puzzle/course.h"

struct course_recipe {
    int32_t width;
    int32_t height;
    int32_t checkpoints;
    int32_t walls; /* the chance of each cell */
};

/* A rated course on which cubes make a difference. The caller frees its field. */
struct course course_generate(const struct course_recipe *recipe, int32_t cube_limit,
                              uint32_t seed);

#endif
