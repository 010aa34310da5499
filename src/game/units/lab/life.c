#include "game/units/lab/life.h"

#include "game/memory.h"
#include "game/units/play/state.h"

#include <stdlib.h>

enum { SLICE_EFFORT = 12000 }; /* cells looked at: under a millisecond */

void lab_open(struct units *units, const struct lab_setup *setup, const struct lab_text *origin)
{
    units->lab = memory_allocate(1, sizeof *units->lab);
    units->lab->setup = *setup;
    units->lab->origin = origin;
    for (int32_t pane = 0; pane < LAB_PANE_LIMIT; pane++) {
        units->lab->searches[pane] = explorer_create();
    }
    lab_refresh(units);
}

void lab_destroy(struct lab *lab)
{
    for (int32_t pane = 0; lab != NULL && pane < LAB_PANE_LIMIT; pane++) {
        explorer_destroy(lab->searches[pane]);
    }
    free(lab);
}

void lab_copy(struct units *copy, const struct lab *lab)
{
    copy->lab = NULL;
    if (lab != NULL) {
        lab_open(copy, &lab->setup, lab->origin);
    }
}

void lab_refresh(struct units *units)
{
    struct lab *lab = units->lab;
    if (lab == NULL) {
        return;
    }
    struct expedition plan = {lab_terrain(units, lab->setup.diagonals), .start = lab->setup.start,
                              .goal = lab->setup.goal, .step_limit = LAB_STEP_LIMIT};
    lab->has_prices = units_is_priced(units);
    for (int32_t pane = 0; pane < lab->setup.pane_count; pane++) {
        plan.tactic = lab->setup.tactics[pane];
        explorer_begin(lab->searches[pane], &plan);
        if (grid_size(&units->field) <= (size_t)LESSON_SIDE_LIMIT * LESSON_SIDE_LIMIT) {
            explorer_run(lab->searches[pane], INT64_MAX);
        }
    }
}

/* Only the search that is furthest behind goes on: one step by jump points may scan the field. */
int32_t lab_advance(struct lab *lab)
{
    struct explorer *last = NULL;
    int32_t ended = 0;
    for (int32_t pane = 0; lab != NULL && pane < lab->setup.pane_count; pane++) {
        const struct search_result result = explorer_result(lab->searches[pane]);
        if (result.outcome != OUTCOME_PENDING) {
            ended++;
        } else if (last == NULL || result.steps < explorer_result(last).steps) {
            last = lab->searches[pane];
        }
    }
    if (last == NULL) {
        return GAME_SETTLED;
    }
    explorer_run(last, SLICE_EFFORT);
    return GAME_SETTLED * ended / lab->setup.pane_count;
}
