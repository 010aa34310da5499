#include "game/hexed/floor/plan.h"

#include "game/memory.h"

#include <stdlib.h>

bool floor_plan_place(struct floor_plan *plan, int32_t definition, struct point at, int32_t squad)
{
    if (plan->placement_count == FLOOR_PLACEMENT_LIMIT) {
        return false;
    }
    plan->placements = memory_reserve(plan->placements, &plan->placement_capacity,
                                      plan->placement_count + 1, sizeof *plan->placements);
    plan->placements[plan->placement_count++] =
        (struct floor_placement){definition, at, HEXED_NONE, squad};
    return true;
}

void floor_plan_free(struct floor_plan *plan)
{
    grid_free(&plan->terrain);
    free(plan->placements);
    *plan = (struct floor_plan){0};
}
