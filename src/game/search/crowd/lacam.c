#include "game/search/crowd/lacam.h"

#include "game/memory.h"
#include "game/search/crowd/guide.h"
#include "game/search/crowd/placings.h"
#include "game/search/crowd/timetable.h"

#include <stdlib.h>
#include <string.h>

enum {
    MEMORY_LIMIT = CROWD_STEP_LIMIT * 7, /* a placing takes 7 bytes a unit */
    MOVES_OF_A_TRY = 4,                  /* what a try costs beside its units' moves */
    WORK_OF_A_MOVE = 16,
    RESTART_ODDS = 1000,
};

struct lacam {
    const struct district *district;
    int64_t patience;
    struct pibt pibt;
    struct guide guide;
    struct placings placings;
    struct placing *root;
    /* The placings to come back to. Once the goals are reached, the way there, last first. */
    struct placing **stack;
    size_t height;
    size_t capacity;
    bool is_solved;
    struct timetable timetable;
};

static void push(struct lacam *lacam, struct placing *placing)
{
    lacam->stack =
        memory_reserve(lacam->stack, &lacam->capacity, lacam->height + 1, sizeof(struct placing *));
    lacam->stack[lacam->height++] = placing;
}

/* Those who have been away from their goals the longest come first. Returns how many are away. */
static size_t rank(const struct district *district, struct placing *placing, const uint16_t *before)
{
    size_t away = 0;
    size_t home = district->count;
    for (size_t i = 0; i < district->count; i++) {
        const uint32_t goal = district->residents[before[i]].goal;
        const bool is_away = goal != 0 && goal != placing->cells[before[i]];
        placing->order[is_away ? away++ : --home] = before[i];
    }
    return away;
}

static void enter(struct lacam *lacam, struct placing *placing, const uint16_t *order_before)
{
    if (rank(lacam->district, placing, order_before) > 0) {
        push(lacam, placing);
        return;
    }
    lacam->is_solved = true;
    lacam->timetable = timetable_create(lacam->district->size, lacam->district->count);
    for (lacam->height = 0; placing->parent != NULL; placing = placing->parent) {
        push(lacam, placing);
    }
}

static int compare_descending(const void *one, const void *other)
{
    const uint64_t a = *(const uint64_t *)one;
    const uint64_t b = *(const uint64_t *)other;
    return (a < b) - (a > b);
}

/* At first the longest way has the highest priority. */
static void enter_root(struct lacam *lacam)
{
    const struct district *district = lacam->district;
    uint64_t *keys = memory_allocate(district->count, sizeof *keys);
    uint16_t *order = memory_allocate(district->count, sizeof *order);
    for (size_t i = 0; i < district->count; i++) {
        keys[i] = (uint64_t)district->residents[i].unit->least << 16 | i;
        lacam->pibt.now[i] = district->residents[i].start;
    }
    qsort(keys, district->count, sizeof *keys, compare_descending);
    for (size_t i = 0; i < district->count; i++) {
        order[i] = (uint16_t)keys[i];
    }
    bool is_new = false;
    lacam->root = placings_find(&lacam->placings, lacam->pibt.now, &is_new);
    enter(lacam, lacam->root, order);
    free(keys);
    free(order);
}

struct lacam *lacam_create(const struct district *district, int64_t patience)
{
    struct lacam *lacam = memory_allocate(1, sizeof *lacam);
    lacam->district = district;
    lacam->patience = patience;
    lacam->pibt = pibt_create(district->size, district->count);
    lacam->pibt.wish = guide_wish;
    lacam->pibt.context = &lacam->guide;
    lacam->guide = (struct guide){district, &lacam->pibt, random_stream(0, 0)};
    lacam->placings.units = district->count;
    enter_root(lacam);
    return lacam;
}

void lacam_destroy(struct lacam *lacam)
{
    if (lacam != NULL) {
        pibt_free(&lacam->pibt);
        placings_free(&lacam->placings);
        timetable_free(&lacam->timetable);
        free(lacam->stack);
        free(lacam);
    }
}

/* Counts on past every try that shares the first `length` choices, then dictates to one more. */
static void skip_choices(struct placing *placing, size_t length)
{
    memset(placing->choices + length, 0, placing->dictated - length);
    while (length > 0 && ++placing->choices[length - 1] == PIBT_CHOICES) {
        placing->choices[--length] = 0;
    }
    placing->dictated += length == 0;
}

/* Forces the moves that the counter stands for, and counts on. False if they cannot be made. */
static bool dictate(struct lacam *lacam, struct placing *placing)
{
    for (size_t i = 0; i < placing->dictated; i++) {
        const int32_t unit = placing->order[i];
        const uint32_t here = placing->cells[unit];
        /* The hash turns the choices, so that no direction is always tried first. */
        const uint64_t choice =
            (placing->choices[i] + (placing->hash >> (i % 32 + 1))) % PIBT_CHOICES;
        const uint32_t cell =
            choice == DIRECTION_COUNT ? here : lacam->district->cells[here].next[choice];
        if (cell == 0 || !pibt_force(&lacam->pibt, unit, cell)) {
            skip_choices(placing, i + 1);
            return false;
        }
    }
    skip_choices(placing, placing->dictated);
    return true;
}

/* Leaves the next placing in `pibt.next`, if this try has one. */
static bool propose(struct lacam *lacam, struct placing *placing)
{
    struct pibt *pibt = &lacam->pibt;
    memcpy(pibt->now, placing->cells, pibt->count * sizeof *pibt->now);
    pibt_begin(pibt);
    bool is_possible = dictate(lacam, placing);
    for (size_t i = 0; is_possible && i < pibt->count; i++) {
        is_possible = pibt_move(pibt, placing->order[i]);
    }
    pibt_end(pibt);
    return is_possible;
}

static void try_once(struct lacam *lacam)
{
    struct placing *placing = lacam->stack[lacam->height - 1];
    if (placing->dictated > lacam->district->count) {
        lacam->height--;
        return;
    }
    if (!propose(lacam, placing)) {
        return;
    }
    bool is_new = false;
    struct placing *next = placings_find(&lacam->placings, lacam->pibt.next, &is_new);
    if (is_new || placing->depth + 1 < next->depth) {
        next->parent = placing;
        next->depth = placing->depth + 1;
    }
    if (is_new) {
        enter(lacam, next, placing->order);
    } else {
        /* Going on from the known placing, and now and then from the start, keeps plans short. */
        push(lacam, random_below(&lacam->guide.random, RESTART_ODDS) == 0 ? lacam->root : next);
    }
}

/* Adds the tick that leads to a placing to the trips. */
static void write_round(struct lacam *lacam, const struct placing *placing)
{
    const struct district *district = lacam->district;
    for (size_t i = 0; i < district->count; i++) {
        const uint32_t from = placing->parent->cells[i];
        const uint32_t to = placing->cells[i];
        for (enum direction way = 0; from != to && way < DIRECTION_COUNT; way++) {
            if (district->cells[from].next[way] == to) {
                timetable_add(&lacam->timetable,
                              (struct timed_move){&district->residents[i].unit->trip, from, to, way,
                                                  district->prices[to]});
            }
        }
    }
    timetable_end_round(&lacam->timetable);
}

bool lacam_advance(struct lacam *lacam, int64_t *fuel, enum crowd_verdict *verdict)
{
    const int64_t moves = (int64_t)lacam->district->count + MOVES_OF_A_TRY;
    for (; lacam->height > 0; *fuel -= moves * WORK_OF_A_MOVE) {
        if (*fuel <= 0) {
            return false;
        }
        if (lacam->is_solved) {
            write_round(lacam, lacam->stack[--lacam->height]);
        } else if (lacam->patience > 0 && lacam->placings.bytes < MEMORY_LIMIT) {
            lacam->patience -= moves;
            try_once(lacam);
        } else {
            *verdict = CROWD_GAVE_UP;
            return true;
        }
    }
    *verdict = lacam->is_solved ? CROWD_SOLVED : CROWD_IMPOSSIBLE;
    return true;
}
