#include "game/search/crowd/tswap.h"

#include "game/memory.h"
#include "game/search/crowd/timetable.h"

#include <stdlib.h>

enum { WORK_OF_A_MOVE = 8 };

/* A goal and the rest of the way there. It passes from mover to mover. */
struct baton {
    const uint8_t *steps;
    size_t left;
    bool has_goal;
    struct mover *holder;
};

struct mover {
    struct crowd_unit *unit;
    struct point cell;
    struct baton *baton;
    int32_t busy_until; /* the last round in which it cannot be asked to move */
    bool is_asking;     /* it is waiting to hear whether the one ahead moves */
};

struct tswap {
    struct crowd_task *task;
    struct mover *movers;
    struct baton *batons; /* the longest ways first, since they decide the last arrival */
    uint16_t *occupants;  /* for each cell, a mover plus 1 */
    struct timetable timetable;
    int32_t round;
};

static int compare_batons(const void *one, const void *other)
{
    const struct baton *a = one;
    const struct baton *b = other;
    const int32_t longer = b->holder->unit->least - a->holder->unit->least;
    return longer != 0 ? longer : (a->holder > b->holder) - (a->holder < b->holder);
}

static int32_t time_alone(const struct crowd_task *task, const struct crowd_unit *unit,
                          const struct path *way)
{
    int32_t ticks = unit->wading;
    struct point cell = unit->start;
    for (size_t i = 0; i < way->length; i++) {
        cell = point_step(cell, way->steps[i]);
        ticks += crowd_price(task, cell);
    }
    return ticks;
}

struct tswap *tswap_create(struct crowd_task *task, const struct path *ways)
{
    struct tswap *tswap = memory_allocate(1, sizeof *tswap);
    tswap->task = task;
    tswap->movers = memory_allocate(task->count, sizeof *tswap->movers);
    tswap->batons = memory_allocate(task->count, sizeof *tswap->batons);
    tswap->occupants = memory_allocate(grid_size(task->grid), sizeof *tswap->occupants);
    tswap->timetable = timetable_create(grid_size(task->grid), task->count);
    for (size_t i = 0; i < task->count; i++) {
        struct crowd_unit *unit = &task->units[i];
        unit->least = unit->has_goal ? time_alone(task, unit, &ways[i]) : 0;
        unit->trip.arrival = unit->wading;
        tswap->movers[i] = (struct mover){unit, unit->start, .busy_until = unit->wading};
        tswap->batons[i] =
            (struct baton){ways[i].steps, ways[i].length, unit->has_goal, &tswap->movers[i]};
        tswap->occupants[grid_index(task->grid, unit->start)] = (uint16_t)(i + 1);
    }
    qsort(tswap->batons, task->count, sizeof *tswap->batons, compare_batons);
    for (size_t i = 0; i < task->count; i++) {
        tswap->batons[i].holder->baton = &tswap->batons[i];
    }
    return tswap;
}

void tswap_destroy(struct tswap *tswap)
{
    if (tswap != NULL) {
        timetable_free(&tswap->timetable);
        free(tswap->movers);
        free(tswap->batons);
        free(tswap->occupants);
        free(tswap);
    }
}

/* Who stands on the next cell of a mover's way, or NULL. */
static struct mover *mover_ahead(const struct tswap *tswap, const struct mover *mover)
{
    const struct point next = point_step(mover->cell, mover->baton->steps[0]);
    const size_t occupant = tswap->occupants[grid_index(tswap->task->grid, next)];
    return occupant == 0 ? NULL : &tswap->movers[occupant - 1];
}

/* Takes a baton one step along its way, into these hands. */
static void carry(struct baton *baton, struct mover *holder)
{
    baton->steps++;
    baton->left--;
    baton->holder = holder;
    holder->baton = baton;
}

/* The resting one walks on for the mover, who takes over its place if that is a goal. */
static void trade(struct mover *mover, struct mover *resting)
{
    struct baton *own = mover->baton;
    mover->baton = resting->baton;
    *mover->baton =
        (struct baton){own->steps, mover->baton->has_goal ? 1 : 0, mover->baton->has_goal, mover};
    carry(own, resting);
}

static void pass_round(const struct tswap *tswap, struct mover *first)
{
    struct baton *passed = first->baton;
    struct mover *taker = mover_ahead(tswap, first);
    while (taker != first) {
        struct baton *own = taker->baton;
        struct mover *next = mover_ahead(tswap, taker);
        carry(passed, taker);
        passed = own;
        taker = next;
    }
    carry(passed, first);
}

static void step(struct tswap *tswap, struct mover *mover)
{
    const struct grid *grid = tswap->task->grid;
    const enum direction way = mover->baton->steps[0];
    const uint32_t from = (uint32_t)grid_index(grid, mover->cell);
    mover->cell = point_step(mover->cell, way);
    const uint32_t to = (uint32_t)grid_index(grid, mover->cell);
    const int32_t price = crowd_price(tswap->task, mover->cell);
    tswap->occupants[to] = tswap->occupants[from];
    tswap->occupants[from] = 0;
    mover->busy_until = tswap->round + price - 1;
    carry(mover->baton, mover);
    timetable_add(&tswap->timetable, (struct timed_move){&mover->unit->trip, from, to, way, price});
}

/* Moves whoever is ahead first, so that a file advances as one. True if the mover left its cell. */
static bool try_to_move(struct tswap *tswap, struct mover *mover)
{
    if (mover->busy_until >= tswap->round || mover->baton->left == 0) {
        return false;
    }
    mover->busy_until = tswap->round;
    struct mover *ahead = mover_ahead(tswap, mover);
    if (ahead != NULL && ahead->is_asking) {
        pass_round(tswap, mover);
        return false;
    }
    if (ahead != NULL && ahead->baton->left == 0) {
        trade(mover, ahead);
    }
    if (mover->baton->left == 0) {
        return false;
    }
    mover->is_asking = true;
    const bool is_free = ahead == NULL || try_to_move(tswap, ahead);
    mover->is_asking = false;
    if (is_free) {
        step(tswap, mover);
    }
    return is_free;
}

/* False when there was nothing left to do. */
static bool play_round(struct tswap *tswap, int64_t *fuel)
{
    bool is_under_way = false;
    tswap->round++;
    for (size_t i = 0; i < tswap->task->count; i++) {
        is_under_way |= tswap->batons[i].left > 0;
        try_to_move(tswap, tswap->batons[i].holder);
    }
    *fuel -= (int64_t)(tswap->task->count + WORK_OF_A_MOVE * tswap->timetable.count);
    timetable_end_round(&tswap->timetable);
    return is_under_way;
}

bool tswap_advance(struct tswap *tswap, int64_t *fuel)
{
    while (play_round(tswap, fuel)) {
        if (*fuel <= 0) {
            return false;
        }
    }
    for (size_t i = 0; i < tswap->task->count; i++) {
        const struct mover *mover = &tswap->movers[i];
        mover->unit->has_goal = mover->baton->has_goal;
        mover->unit->goal = mover->cell;
    }
    return true;
}
