/* A check of floors that shares nothing with the generator or the pathfinder. */
#ifndef TESTS_GAME_HEXED_FLOOD_H
#define TESTS_GAME_HEXED_FLOOD_H

#include "game/hexed/floor/floor.h"

/* What is wrong with a generated floor, or NULL when all on it can be reached unharmed. */
const char *flood_find_fault(const struct hexed_level *level, const struct floor_plan *plan);

#endif
