/* Mazes and caves. Both come out in one piece. */
#ifndef GAME_UNITS_LEVEL_TERRAIN_H
#define GAME_UNITS_LEVEL_TERRAIN_H

#include "game/units/level/level.h"

/* A field of cubes and floor as the level describes it. It always has a free cell. */
struct grid units_terrain_generate(const struct units_level *level, struct random *random);

#endif
