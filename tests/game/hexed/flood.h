/* A check of floors that shares nothing with the generator or the pathfinder. */
#ifndef TESTS_GAME_HEXED_FLOOD_H
#define TESTS_GAME_HEXED_FLOOD_H

#include "game/hexed/floor/floor.h"

/*
 * What is wrong with a generated floor, or NULL. The exit and every reward must be reached
 * unharmed. An enemy may stand behind ground that hurts or must be broken.
 */
const char *flood_find_fault(const struct hexed_level *level, const struct floor_plan *plan);

/* A floor to make. */
struct flood_case {
    int32_t number;
    struct floor_orders orders;
};

/*
 * Lists every generated floor of every region with every route and surprise that its depth allows,
 * and with none. Each has a corpse, if the level has them. The caller frees the list.
 */
struct flood_case *flood_list_cases(const struct hexed_level *level, size_t *count);

/* What was ordered and is not on the floor, or NULL. */
const char *flood_find_lack(const struct hexed_level *level, const struct floor_orders *orders,
                            const struct floor_plan *plan);

#endif
