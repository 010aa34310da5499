#include "game/units/solid/schedule.h"

#include "game/memory.h"
#include "game/search/crowd/planner.h"
#include "game/search/crowd/tswap.h"
#include "game/units/ground.h"
#include "game/units/play/plan.h"
#include "game/units/play/route.h"

#include <stdlib.h>

enum { WORK_OF_A_RUN = 4, HELD_FOR_GOOD = INT32_MAX };

_Static_assert((int)UNITS_PRICE_LIMIT <= (int)CROWD_PRICE_LIMIT, "the planners take any ground");
_Static_assert((int)UNITS_CROWD_LIMIT <= (int)CROWD_UNIT_LIMIT, "and any crowd");

struct schedule {
    struct crowd_task task;
    struct leg *legs;
    /* With goals of their own. */
    struct planner *planner;
    /* Otherwise. */
    struct path *ways;
    size_t way_count;
    size_t way_steps;
    struct tswap *tswap;

    bool is_planned;
    size_t traced;       /* the trips that `held_until` knows of */
    int32_t *held_until; /* for each cell, the first tick from which no trip needs it */
};

static struct leg leg_of(const struct units *units, const struct walker *walker)
{
    if (!units->must_regather) {
        return walker->footing.leg;
    }
    const bool has_mark = walker->draft.kind == ERRAND_MARK;
    return (struct leg){walker->cell, walker->wading,
                        has_mark ? (struct place){true, walker->draft.target} : (struct place){0}};
}

static struct schedule *schedule_create(const struct units *units)
{
    struct schedule *schedule = memory_allocate(1, sizeof *schedule);
    struct crowd_task *task = &schedule->task;
    task->grid = &units->field;
    task->count = units->count;
    task->units = memory_allocate(task->count, sizeof *task->units);
    ground_list_prices(units->prices, task->prices);
    schedule->legs = memory_allocate(task->count, sizeof *schedule->legs);
    for (size_t i = 0; i < task->count; i++) {
        const struct leg leg = leg_of(units, &units->walkers[i]);
        schedule->legs[i] = leg;
        task->units[i] = (struct crowd_unit){leg.start, leg.wading, leg.goal.is_set, leg.goal.cell};
    }
    schedule->planner = units->solid.has_own_goals ? planner_create(task) : NULL;
    schedule->ways = memory_allocate(task->count, sizeof *schedule->ways);
    schedule->held_until = memory_allocate(grid_size(task->grid), sizeof *schedule->held_until);
    return schedule;
}

static void drop_tools(struct schedule *schedule)
{
    planner_destroy(schedule->planner);
    tswap_destroy(schedule->tswap);
    schedule->planner = NULL;
    schedule->tswap = NULL;
    while (schedule->way_count > 0) {
        path_free(&schedule->ways[--schedule->way_count]);
    }
}

void schedule_destroy(struct schedule *schedule)
{
    if (schedule == NULL) {
        return;
    }
    drop_tools(schedule);
    for (size_t i = 0; i < schedule->task.count; i++) {
        trip_free(&schedule->task.units[i].trip);
    }
    free(schedule->task.units);
    free(schedule->legs);
    free(schedule->ways);
    free(schedule->held_until);
    free(schedule);
}

static void give_up(struct crowd_task *task)
{
    for (size_t i = 0; i < task->count; i++) {
        task->units[i].verdict = CROWD_GAVE_UP;
    }
}

static bool plan_for_any_mark(struct units *units, struct schedule *schedule, int64_t *fuel)
{
    while (schedule->way_count < schedule->task.count) {
        if (*fuel <= 0) {
            return false;
        }
        const struct crowd_unit *unit = &schedule->task.units[schedule->way_count];
        struct path *way = &schedule->ways[schedule->way_count++];
        if (unit->has_goal) {
            const int64_t price = route_find(units, unit->start, unit->goal, way);
            *fuel -= WORK_OF_A_RUN * (int64_t)path_visited_count(units->plan.finder) +
                     (units_is_priced(units) ? price * price : price);
        }
        schedule->way_steps += way->length;
        if (schedule->way_steps > CROWD_STEP_LIMIT) {
            give_up(&schedule->task);
            return true;
        }
    }
    if (schedule->tswap == NULL) {
        schedule->tswap = tswap_create(&schedule->task, schedule->ways);
    }
    return tswap_advance(schedule->tswap, fuel);
}

/* Marks change hands on the way, and a walker that hands its mark to a wanderer becomes one. */
static void redraft(struct units *units, const struct crowd_task *task)
{
    for (size_t i = 0; i < task->count; i++) {
        struct walker *walker = &units->walkers[i];
        if (task->units[i].has_goal) {
            walker->draft = (struct errand){ERRAND_MARK, task->units[i].goal};
        } else if (walker->draft.kind == ERRAND_MARK) {
            walker->draft = plan_pick_errand(units, walker);
        }
    }
}

static void hold(struct schedule *schedule, struct point cell, int32_t until)
{
    int32_t *held = &schedule->held_until[grid_index(schedule->task.grid, cell)];
    *held = until > *held ? until : *held;
}

static void trace(struct schedule *schedule, const struct crowd_unit *unit)
{
    struct point cell = unit->start;
    for (size_t i = 0; i < unit->trip.count; i++) {
        hold(schedule, cell, unit->trip.ticks[i]);
        cell = point_step(cell, unit->trip.steps[i]);
    }
    hold(schedule, cell, unit->has_goal ? HELD_FOR_GOOD : unit->trip.arrival + 1);
}

static int32_t planning_progress(const struct schedule *schedule)
{
    const int32_t most = GAME_SETTLED - 1;
    return schedule->planner != NULL
               ? planner_progress(schedule->planner, most)
               : (int32_t)((size_t)most * schedule->way_count / (schedule->task.count + 1));
}

int32_t schedule_advance(struct units *units, size_t budget)
{
    if (units->plan.schedule == NULL) {
        units->plan.schedule = schedule_create(units);
    }
    struct schedule *schedule = units->plan.schedule;
    int64_t fuel = (int64_t)budget;
    if (!schedule->is_planned) {
        schedule->is_planned = schedule->planner != NULL
                                   ? planner_advance(schedule->planner, &fuel)
                                   : plan_for_any_mark(units, schedule, &fuel);
        if (!schedule->is_planned) {
            return planning_progress(schedule);
        }
        drop_tools(schedule);
        if (units->must_regather) {
            redraft(units, &schedule->task);
        }
    }
    for (; schedule->traced < units->count && fuel > 0; schedule->traced++) {
        trace(schedule, &schedule->task.units[schedule->traced]);
        fuel -= (int64_t)schedule->task.units[schedule->traced].trip.count;
    }
    return schedule->traced < units->count ? GAME_SETTLED - 1 : GAME_SETTLED;
}

/* The schedule once it is ready, else NULL. */
static const struct schedule *finished(const struct units *units)
{
    return units->plan.stage > STAGE_SCHEDULE ? units->plan.schedule : NULL;
}

int64_t schedule_elapsed(const struct units *units)
{
    return units->must_regather ? 0 : units->tick - units->solid.set_out;
}

const struct crowd_unit *schedule_part(const struct units *units, size_t index)
{
    if (finished(units) == NULL) {
        return NULL;
    }
    const struct crowd_unit *part = &units->plan.schedule->task.units[index];
    return part->has_goal || schedule_elapsed(units) < part->trip.arrival ? part : NULL;
}

bool schedule_holds(const struct units *units, size_t cell)
{
    const struct schedule *schedule = finished(units);
    return schedule != NULL && (schedule->held_until[cell] == HELD_FOR_GOOD ||
                                schedule->held_until[cell] > schedule_elapsed(units) + 1);
}

static bool keeps_to(const struct units *units, const struct walker *walker,
                     const struct crowd_unit *part)
{
    const int64_t elapsed = schedule_elapsed(units);
    const size_t taken = trip_taken(&part->trip, elapsed);
    struct point cell = part->start;
    for (size_t i = 0; i < taken; i++) {
        cell = point_step(cell, part->trip.steps[i]);
    }
    return point_equal(cell, walker->cell) &&
           part->has_goal == (walker->draft.kind == ERRAND_MARK) &&
           (!part->has_goal || point_equal(part->goal, walker->draft.target));
}

bool schedule_is_kept(const struct units *units)
{
    bool is_kept = true;
    for (size_t i = 0; is_kept && finished(units) != NULL && i < units->count; i++) {
        const struct walker *walker = &units->walkers[i];
        const struct crowd_unit *part = schedule_part(units, i);
        is_kept = part != NULL
                      ? keeps_to(units, walker, part)
                      : walker->draft.kind != ERRAND_MARK &&
                            !schedule_holds(units, grid_index(&units->field, walker->cell));
    }
    return is_kept;
}

void schedule_commit(struct units *units)
{
    if (units->must_regather && finished(units) != NULL) {
        units->solid.set_out = units->tick;
        for (size_t i = 0; i < units->count; i++) {
            units->walkers[i].footing.leg = units->plan.schedule->legs[i];
        }
    }
}

static void count_arrival(struct units_arrivals *arrivals, int32_t tick)
{
    arrivals->last = tick > arrivals->last ? tick : arrivals->last;
    arrivals->sum += tick;
}

void schedule_summarize(const struct units *units, struct units_summary *summary)
{
    summary->has_plan = finished(units) != NULL;
    for (size_t i = 0; summary->has_plan && i < units->count; i++) {
        const struct crowd_unit *part = &units->plan.schedule->task.units[i];
        summary->impossible += part->has_goal && part->verdict == CROWD_IMPOSSIBLE;
        summary->given_up += part->has_goal && part->verdict == CROWD_GAVE_UP;
        if (part->verdict == CROWD_SOLVED) {
            count_arrival(&summary->planned, part->has_goal ? part->trip.arrival : 0);
            count_arrival(&summary->bound, part->least);
        }
    }
    /* Passing units put the last arrival first, so a later plan can have a smaller sum. */
    if (summary->planned.sum < summary->bound.sum) {
        summary->bound.sum = summary->planned.sum;
    }
}
