#include "game/units/solid/jostle.h"

#include "game/units/play/plan.h"
#include "game/units/play/route.h"
#include "game/units/solid/lead.h"
#include "game/units/solid/schedule.h"

enum {
    TICKS_OF_A_REIGN = 32, /* for so long the order of priority stays the same */
    LEAST_PATIENCE = 10,
    LUCK_BITS = 4,
    LUCK_MASK = (1 << LUCK_BITS) - 1,
};

/* What a wanderer thinks of a move, the best first. An occupied cell costs one more. */
enum {
    COST_AS_GOOD = 0,
    COST_OF_WAITING = 2,
    COST_OF_A_SIDESTEP = 3,
    COST_OF_RETREAT = 5,
    COST_OF_WAITING_IN_VAIN = 7,
};

static uint32_t index_of(const struct units *units, struct point cell)
{
    return (uint32_t)grid_index(&units->field, cell);
}

static uint32_t cost_of_step(const struct units *units, const struct walker *walker,
                             enum direction step, enum direction retreat)
{
    if (lead_allows(units, walker, step)) {
        return COST_AS_GOOD;
    }
    return step == retreat ? COST_OF_RETREAT : COST_OF_A_SIDESTEP;
}

static void wish(void *context, int32_t index, int32_t pusher, struct wishes *wishes)
{
    const struct units *units = context;
    const struct pibt *pibt = &units->plan.pibt;
    const struct walker *walker = &units->walkers[index];
    const enum direction planned = walker->footing.lead.steps[0];
    const uint32_t ahead = index_of(units, point_step(walker->cell, planned));
    const bool is_barred = schedule_holds(units, ahead);
    const uint32_t waiting = is_barred ? COST_OF_WAITING_IN_VAIN : COST_OF_WAITING;
    wishes_add(wishes, pibt->now[index], waiting << LUCK_BITS);
    if (!is_barred && pibt->occupants[ahead] == 0 && pibt->claimants[ahead] == 0) {
        wishes_add(wishes, ahead, 0);
        return;
    }
    const struct path_map map = units_map(units);
    const enum direction retreat = pusher == PIBT_NOBODY
                                       ? direction_opposite(planned)
                                       : point_direction(units->walkers[pusher].cell, walker->cell);
    uint64_t luck = random_mix(random_mix(units->seed, units->tick), walker->id);
    for (enum direction step = 0; step < DIRECTION_COUNT; step++, luck >>= LUCK_BITS) {
        const struct point next = point_step(walker->cell, step);
        if (path_is_open(&map, next) && !schedule_holds(units, index_of(units, next))) {
            const uint32_t cell = index_of(units, next);
            const uint32_t cost =
                cost_of_step(units, walker, step, retreat) + (pibt->occupants[cell] != 0);
            wishes_add(wishes, cell, cost << LUCK_BITS | (uint32_t)(luck & LUCK_MASK));
        }
    }
}

/* Whether a walker chooses its own move in this tick. */
static bool is_free(const struct units *units, size_t index)
{
    const struct walker *walker = &units->walkers[index];
    return walker->errand.kind == ERRAND_WANDER && walker->wading == 0 &&
           schedule_part(units, index) == NULL;
}

/* Fixes the move of a walker that has no choice. False if it will never move again. */
static bool pin(struct units *units, size_t index)
{
    struct walker *walker = &units->walkers[index];
    if (is_free(units, index)) {
        lead_fill(units, walker);
        return true;
    }
    const struct crowd_unit *part = schedule_part(units, index);
    const int64_t elapsed = schedule_elapsed(units);
    const size_t taken = part == NULL ? 0 : trip_taken(&part->trip, elapsed);
    const bool has_more = part != NULL && taken < part->trip.count;
    const bool is_due = has_more && part->trip.ticks[taken] == elapsed + 1;
    const struct point next =
        is_due ? point_step(walker->cell, part->trip.steps[taken]) : walker->cell;
    pibt_force(&units->plan.pibt, (int32_t)index, index_of(units, next));
    return has_more || walker->wading > 0 || walker->errand.kind == ERRAND_WANDER;
}

static bool decide_moves(struct units *units)
{
    struct pibt *pibt = &units->plan.pibt;
    if (pibt->count != units->count) {
        pibt_free(pibt);
        *pibt = pibt_create(grid_size(&units->field), units->count);
        pibt->wish = wish;
        pibt->context = units;
    }
    for (size_t i = 0; i < units->count; i++) {
        pibt->now[i] = index_of(units, units->walkers[i].cell);
    }
    pibt_begin(pibt);
    bool is_lively = false;
    for (size_t i = 0; i < units->count; i++) {
        is_lively |= pin(units, i);
    }
    const uint64_t first = random_mix(units->seed, units->tick / TICKS_OF_A_REIGN) >> 1;
    for (size_t i = 0; i < units->count; i++) {
        pibt_move(pibt, (int32_t)((first + i) % units->count));
    }
    pibt_end(pibt);
    return is_lively;
}

/* Two who meet in a dead end would push for ever. The further the target, the longer it tries. */
static void weigh_patience(struct walker *walker, bool is_progress)
{
    const int32_t before = walker->footing.frustration;
    const int32_t now = is_progress ? before - (before > 0) : before + 2;
    const bool is_spent = now >= LEAST_PATIENCE + walker->route.distance;
    walker->footing.frustration = is_spent ? FRUSTRATION_LIMIT : now;
}

static void move(struct units *units, size_t index)
{
    struct walker *walker = &units->walkers[index];
    const struct pibt *pibt = &units->plan.pibt;
    const bool moves = pibt->next[index] != pibt->now[index];
    const struct point next = moves ? grid_point(&units->field, pibt->next[index]) : walker->cell;
    if (is_free(units, index)) {
        weigh_patience(walker,
                       moves && lead_bend(units, walker, point_direction(walker->cell, next)));
    } else if (moves) {
        lead_drop(walker);
        route_forget(&walker->route);
    }
    walker->cell = next;
    walker->wading =
        moves ? units_price_at(units, next) - 1 : walker->wading - (walker->wading > 0);
}

static void look_ahead(struct units *units, struct walker *walker)
{
    const bool gives_up = walker->footing.frustration >= FRUSTRATION_LIMIT;
    if (walker->errand.kind == ERRAND_WANDER &&
        (gives_up || point_equal(walker->cell, walker->errand.target))) {
        walker->errand = plan_pick_errand(units, walker);
        walker->draft = walker->errand;
        walker->footing.frustration = 0;
        lead_drop(walker);
        route_forget(&walker->route);
    }
    lead_show(units, walker);
}

bool jostle(struct units *units)
{
    const bool is_lively = decide_moves(units);
    for (size_t i = 0; i < units->count; i++) {
        move(units, i);
    }
    units->tick++;
    for (size_t i = 0; i < units->count; i++) {
        look_ahead(units, &units->walkers[i]);
    }
    return is_lively;
}
