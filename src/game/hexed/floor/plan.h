/* A floor before anybody has set foot on it. */
#ifndef GAME_HEXED_FLOOR_PLAN_H
#define GAME_HEXED_FLOOR_PLAN_H

#include "game/hexed/state.h"

enum { FLOOR_PLACEMENT_LIMIT = HEXED_CROWD_LIMIT - HEXED_SPARE_ROOM };

/* An enemy, item or object, and its cell. No two share a cell. */
struct floor_placement {
    int32_t definition;
    struct point at;
    int32_t mark;  /* an elite's, or HEXED_NONE */
    int32_t squad; /* the same for the enemies of one block; 0 for none */
};

struct floor_plan {
    struct grid terrain; /* definitions */
    struct point entry;
    struct point exit;
    struct floor_placement *placements;
    size_t placement_count;
    size_t placement_capacity;
};

/* Adds an enemy, item or object. False when the floor is full. */
bool floor_plan_place(struct floor_plan *plan, int32_t definition, struct point at, int32_t squad);

/* Releases what a plan holds. */
void floor_plan_free(struct floor_plan *plan);

#endif
