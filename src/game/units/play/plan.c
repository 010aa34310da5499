#include "game/units/play/plan.h"

#include "game/memory.h"
#include "game/search/runs/regions.h"
#include "game/units/play/gather.h"
#include "game/units/play/route.h"
#include "game/units/solid/lead.h"
#include "game/units/solid/own_marks.h"
#include "game/units/solid/schedule.h"
#include "game/units/solid/solid.h"

#include <stdlib.h>

enum {
    SLICE_WORK = 200000, /* cells visited or offers weighed: a millisecond or two */
    CHANGE_LIMIT = 4096, /* past this many changed cells, no route is worth saving */
    SMALL_CELLS = 4096,
    SMALL_CROWD = 64,
    PROGRESS_SURVEYED = 20,
    PROGRESS_GATHERED = 900,
    PROGRESS_SCHEDULED = 980,
};

struct plan plan_create(void)
{
    return (struct plan){.finder = path_finder_create(),
                         .regions = path_regions_create(),
                         .priced = priced_create()};
}

void plan_free(struct plan *plan)
{
    gathering_destroy(plan->gathering);
    schedule_destroy(plan->schedule);
    pibt_free(&plan->pibt);
    path_finder_destroy(plan->finder);
    path_regions_destroy(plan->regions);
    priced_destroy(plan->priced);
    path_free(&plan->scratch);
    free(plan->changes);
}

static void go_back(struct plan *plan, enum stage stage)
{
    plan->stage = stage < plan->stage ? stage : plan->stage;
    path_regions_restart(plan->regions);
    plan->radius = 0;
    plan->routed = 0;
    plan->winding_work = 0;
    plan->sought = NULL;
    gathering_destroy(plan->gathering);
    plan->gathering = NULL;
    if (stage <= STAGE_SCHEDULE) {
        schedule_destroy(plan->schedule);
        plan->schedule = NULL;
    }
}

static void forget_routes(struct units *units)
{
    for (size_t i = 0; i < units->count; i++) {
        route_forget(&units->walkers[i].route);
    }
    units->plan.change_count = 0;
}

static void note_change(struct units *units, struct edit edit)
{
    struct plan *plan = &units->plan;
    if (plan->change_count == CHANGE_LIMIT) {
        forget_routes(units);
    }
    plan->changes = memory_reserve(plan->changes, &plan->change_capacity, plan->change_count + 1,
                                   sizeof *plan->changes);
    plan->changes[plan->change_count++] = edit.cell;
    plan->has_opening |= edit.kind == EDIT_LIFT || edit.kind == EDIT_DRY || edit.kind == EDIT_DRAIN;
}

void plan_note(struct units *units, struct edit edit)
{
    const bool is_cube = edit.kind == EDIT_PLACE || edit.kind == EDIT_LIFT;
    const bool is_ground = edit.kind >= EDIT_MUD && edit.kind <= EDIT_DRAIN;
    if (is_cube || is_ground) {
        note_change(units, edit);
    }
    units->must_regather = units->is_gathering;
    const enum stage unless_cube = is_ground ? STAGE_REVIEW : STAGE_ERRANDS;
    go_back(&units->plan, is_cube ? STAGE_REGIONS : unless_cube);
}

void plan_note_ticks(struct units *units)
{
    go_back(&units->plan, STAGE_ROUTES);
}

void plan_set_gathering(struct units *units, bool is_gathering)
{
    units->is_gathering = is_gathering;
    units->must_regather = is_gathering;
    for (size_t i = 0; i < units->count; i++) {
        struct walker *walker = &units->walkers[i];
        if (walker->errand.kind == ERRAND_MARK) {
            walker->errand = (struct errand){ERRAND_NONE};
        }
        walker->draft = walker->errand;
    }
    go_back(&units->plan, STAGE_ERRANDS);
}

/* A stream for each choice, so that no walker's luck depends on the others or on the plan. */
static struct random stream_for(const struct units *units, const struct walker *walker)
{
    const size_t last_target = grid_index(&units->field, walker->errand.target);
    return random_stream(random_mix(random_mix(units->seed, units->tick), walker->id), last_target);
}

struct errand plan_pick_errand(const struct units *units, const struct walker *walker)
{
    const struct path_regions *regions = units->plan.regions;
    const int32_t region = path_region_of(regions, walker->cell);
    const int32_t size = path_region_size(regions, region);
    if (size == 1) {
        return (struct errand){ERRAND_NONE};
    }
    struct random random = stream_for(units, walker);
    const struct point cell = path_region_cell(regions, region, random_below(&random, size - 1));
    return (struct errand){ERRAND_WANDER, point_equal(cell, walker->cell)
                                              ? path_region_cell(regions, region, size - 1)
                                              : cell};
}

static bool can_go_on(const struct units *units, const struct walker *walker)
{
    const struct path_regions *regions = units->plan.regions;
    const struct errand *errand = &walker->errand;
    if (errand->kind == ERRAND_MARK) {
        return !units->must_regather;
    }
    return errand->kind == ERRAND_WANDER && !point_equal(errand->target, walker->cell) &&
           path_region_of(regions, errand->target) == path_region_of(regions, walker->cell);
}

static int32_t draft_errands(struct units *units)
{
    struct plan *plan = &units->plan;
    if (units->must_regather && !units->solid.has_own_goals) {
        if (plan->gathering == NULL) {
            plan->gathering = gathering_create(units);
        }
        const int32_t progress = gathering_advance(plan->gathering, SLICE_WORK);
        if (progress < GAME_SETTLED) {
            return progress;
        }
    }
    for (size_t i = 0; i < units->count; i++) {
        struct walker *walker = &units->walkers[i];
        walker->draft = can_go_on(units, walker) ? walker->errand : plan_pick_errand(units, walker);
    }
    if (plan->gathering != NULL) {
        gathering_hand_out(plan->gathering, units->walkers);
    } else if (units->must_regather) {
        own_marks_hand_out(units);
    }
    go_back(plan, STAGE_ERRANDS);
    return GAME_SETTLED;
}

static int32_t prepare_routes(struct units *units)
{
    struct plan *plan = &units->plan;
    for (size_t work = 0; plan->routed < units->count; plan->routed++) {
        struct walker *walker = &units->walkers[plan->routed];
        if (units->solid.is_on && walker->draft.kind == ERRAND_MARK) {
            continue; /* the schedule has its way */
        }
        if (work > SLICE_WORK || !route_advance(units, walker, SLICE_WORK, &work)) {
            return (int32_t)(GAME_SETTLED * plan->routed / units->count);
        }
        lead_show(units, walker);
    }
    return GAME_SETTLED;
}

/* Does a slice of the present stage, and returns how far that stage has come. */
static int32_t advance_stage(struct units *units)
{
    struct plan *plan = &units->plan;
    int32_t progress = GAME_SETTLED;
    if (plan->stage == STAGE_REGIONS) {
        const struct path_map map = units_map(units);
        progress = path_regions_advance(plan->regions, &map, SLICE_WORK) ? GAME_SETTLED : 0;
    } else if (plan->stage == STAGE_REVIEW) {
        progress = routes_review(units, SLICE_WORK) ? GAME_SETTLED : 0;
    } else if (plan->stage == STAGE_ERRANDS) {
        progress = draft_errands(units);
    } else if (plan->stage == STAGE_SCHEDULE) {
        progress = schedule_is_needed(units) ? schedule_advance(units, SLICE_WORK) : GAME_SETTLED;
    } else {
        progress = prepare_routes(units);
    }
    if (progress < GAME_SETTLED) {
        return progress;
    }
    plan->stage++;
    /* A save whose walkers are not where its schedule puts them gathers afresh. */
    if (plan->stage == STAGE_ROUTES && !schedule_is_kept(units)) {
        plan_set_gathering(units, true);
    }
    return 0;
}

int32_t plan_advance(void *state)
{
    struct units *units = state;
    if (units->puzzle != NULL || units->plan.stage == STAGE_DONE) {
        return GAME_SETTLED;
    }
    const int32_t within = advance_stage(units);
    const bool assigns = units->must_regather && !units->solid.has_own_goals;
    const int32_t gathered = assigns ? PROGRESS_GATHERED : PROGRESS_SURVEYED;
    const int32_t scheduled = schedule_is_needed(units) ? PROGRESS_SCHEDULED : gathered;
    const int32_t starts[] = {
        [STAGE_ERRANDS] = PROGRESS_SURVEYED, [STAGE_SCHEDULE] = gathered,
        [STAGE_ROUTES] = scheduled,          [STAGE_DONE] = GAME_SETTLED,
        [STAGE_DONE + 1] = GAME_SETTLED,
    };
    const enum stage stage = units->plan.stage;
    return starts[stage] + (starts[stage + 1] - starts[stage]) * within / GAME_SETTLED;
}

void plan_reach(struct units *units, enum stage stage)
{
    while (units->plan.stage < stage) {
        advance_stage(units);
    }
}

void plan_commit_errands(struct units *units)
{
    plan_reach(units, STAGE_ROUTES);
    solid_commit(units);
    for (size_t i = 0; i < units->count; i++) {
        units->walkers[i].errand = units->walkers[i].draft;
    }
    units->must_regather = false;
}

void plan_hasten(struct units *units)
{
    /* Even a few solid units can take long to find that they are stuck. */
    if (grid_size(&units->field) <= SMALL_CELLS && units->count <= SMALL_CROWD &&
        !schedule_is_needed(units)) {
        plan_commit_errands(units);
        plan_reach(units, STAGE_DONE);
    }
}
