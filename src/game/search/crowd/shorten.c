#include "game/search/crowd/shorten.h"

#include "game/memory.h"
#include "game/random.h"
#include "game/search/crowd/weave.h"

#include <stdlib.h>

enum {
    GROUP_LIMIT = 8,
    IDLE_PASS_LIMIT = 24, /* passes in a row that gain nothing */
    WORK_OF_A_STEP = 32,
    RESIDENT_BITS = 16,
};

struct shortener {
    const struct district *district;
    struct bookings bookings;
    struct weaver *weaver;
    struct random random;
    size_t booked; /* residents */
    int32_t last_arrival;
    int64_t effort;
    int64_t spent;
    /* A pass takes each late resident in turn, from the end of this list. */
    uint64_t *late; /* a delay, with the resident in the low bits */
    size_t late_count;
    int32_t idle_passes;
    int32_t group[GROUP_LIMIT];
    size_t group_size;
    int32_t pause; /* of its first member */
    struct trip drafts[GROUP_LIMIT];
};

struct shortener *shortener_create(const struct district *district, int64_t effort)
{
    struct shortener *shortener = memory_allocate(1, sizeof *shortener);
    shortener->district = district;
    shortener->bookings = bookings_create(district);
    shortener->weaver = weaver_create(&shortener->bookings);
    shortener->random = random_stream(0, 0);
    shortener->effort = effort;
    shortener->late = memory_allocate(district->count, sizeof *shortener->late);
    return shortener;
}

void shortener_destroy(struct shortener *shortener)
{
    if (shortener == NULL) {
        return;
    }
    for (size_t i = 0; i < GROUP_LIMIT; i++) {
        trip_free(&shortener->drafts[i]);
    }
    weaver_destroy(shortener->weaver);
    bookings_free(&shortener->bookings);
    free(shortener->late);
    free(shortener);
}

static struct crowd_unit *unit_of(const struct shortener *shortener, int32_t resident)
{
    return shortener->district->residents[resident].unit;
}

static int compare_delays(const void *one, const void *other)
{
    const uint64_t a = *(const uint64_t *)one;
    const uint64_t b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

static void begin_pass(struct shortener *shortener)
{
    shortener->last_arrival = 0;
    for (size_t i = 0; i < shortener->district->count; i++) {
        const struct crowd_unit *unit = unit_of(shortener, (int32_t)i);
        const int32_t arrival = unit->has_goal ? unit->trip.arrival : 0;
        if (arrival > unit->least) {
            shortener->late[shortener->late_count++] =
                (uint64_t)(arrival - unit->least) << RESIDENT_BITS | i;
        }
        if (arrival > shortener->last_arrival) {
            shortener->last_arrival = arrival;
        }
    }
    qsort(shortener->late, shortener->late_count, sizeof *shortener->late, compare_delays);
    shortener->idle_passes++;
}

static void invite(struct shortener *shortener, int32_t resident)
{
    bool is_in = !unit_of(shortener, resident)->has_goal;
    for (size_t i = 0; i < shortener->group_size; i++) {
        is_in |= shortener->group[i] == resident;
    }
    if (!is_in && shortener->group_size < GROUP_LIMIT) {
        shortener->group[shortener->group_size++] = resident;
    }
}

/* Most of a crowd's delay is units stepping off their goals for others. The last of those first. */
static void invite_passers_by(struct shortener *shortener, const struct resident *late)
{
    const struct ledger *goal = &shortener->bookings.ledgers[late->goal];
    for (uint32_t i = goal->count; i > 0 && goal->stays[i - 1].until > late->unit->least; i--) {
        invite(shortener, goal->stays[i - 1].resident);
    }
}

/* Those whom it would meet on some shortest way. */
static void invite_oncomers(struct shortener *shortener, const struct resident *late)
{
    const struct district *district = shortener->district;
    const size_t wanted = (size_t)random_between(&shortener->random, 1, GROUP_LIMIT / 2);
    int32_t tick = late->unit->wading + 1;
    for (uint32_t cell = late->start; cell != late->goal && shortener->group_size < wanted;) {
        const enum direction way = random_next(&shortener->random) % DIRECTION_COUNT;
        const uint32_t next = district->cells[cell].next[way];
        if (next == 0 || district_loss(district, late->distances, cell, next) != 0) {
            continue;
        }
        const struct ledger *ledger = &shortener->bookings.ledgers[next];
        const uint32_t gap = ledger_gap_after(ledger, tick);
        if (ledger_opens(ledger, gap) >= tick) {
            invite(shortener, ledger->stays[gap - 1].resident);
        }
        tick += district->prices[next];
        cell = next;
        shortener->spent++;
    }
}

static void book(struct shortener *shortener, int32_t resident, const struct trip *trip)
{
    bookings_add(&shortener->bookings, resident, trip);
    shortener->spent += (int64_t)trip->count / 4 + 1;
}

/* Drafts and books trips while they can lose no more than `slack` in all. Returns how many. */
static size_t draft_group(struct shortener *shortener, int64_t *slack)
{
    for (size_t i = 0; i < shortener->group_size; i++) {
        const int32_t resident = shortener->group[i];
        const int32_t least = unit_of(shortener, resident)->least;
        const int32_t deadline = least + *slack < shortener->last_arrival
                                     ? (int32_t)(least + *slack)
                                     : shortener->last_arrival;
        struct trip *draft = &shortener->drafts[i];
        const struct window window = {i == 0 ? shortener->pause : 0, deadline};
        if (!weave(shortener->weaver, resident, window, draft, &shortener->spent)) {
            return i;
        }
        book(shortener, resident, draft);
        *slack -= draft->arrival - least;
    }
    return shortener->group_size;
}

static void replan_group(struct shortener *shortener)
{
    int64_t slack = 0;
    for (size_t i = 0; i < shortener->group_size; i++) {
        const struct crowd_unit *unit = unit_of(shortener, shortener->group[i]);
        bookings_remove(&shortener->bookings, shortener->group[i], &unit->trip);
        slack += unit->trip.arrival - unit->least;
    }
    const size_t drafted = draft_group(shortener, &slack);
    const bool is_kept = drafted == shortener->group_size;
    for (size_t i = 0; !is_kept && i < drafted; i++) {
        bookings_remove(&shortener->bookings, shortener->group[i], &shortener->drafts[i]);
    }
    for (size_t i = 0; i < shortener->group_size; i++) {
        struct trip *trip = &unit_of(shortener, shortener->group[i])->trip;
        const struct trip old = *trip;
        if (is_kept) {
            *trip = shortener->drafts[i];
            shortener->drafts[i] = old;
        } else {
            book(shortener, shortener->group[i], trip);
        }
    }
    shortener->idle_passes = is_kept && slack > 0 ? 0 : shortener->idle_passes;
}

/* In a tight spot somebody else may have to go first, and wait while the others take cover. */
static void shake_group(struct shortener *shortener)
{
    const int32_t chosen = random_below(&shortener->random, (int32_t)shortener->group_size);
    const int32_t first = shortener->group[chosen];
    const struct crowd_unit *unit = unit_of(shortener, first);
    shortener->group[chosen] = shortener->group[0];
    shortener->group[0] = first;
    shortener->pause = random_between(&shortener->random, 0, unit->trip.arrival - unit->least + 1);
}

static void help_the_latest(struct shortener *shortener)
{
    const int32_t resident = (uint16_t)shortener->late[--shortener->late_count];
    const struct resident *late = &shortener->district->residents[resident];
    if (late->unit->trip.arrival == late->unit->least) {
        return;
    }
    shortener->group_size = 0;
    invite(shortener, resident);
    invite_passers_by(shortener, late);
    const bool is_in_a_rut = shortener->idle_passes > 1;
    if (shortener->group_size == 1 || is_in_a_rut) {
        invite_oncomers(shortener, late);
    }
    shortener->pause = 0;
    if (is_in_a_rut) {
        shake_group(shortener);
    }
    replan_group(shortener);
}

bool shortener_advance(struct shortener *shortener, int64_t *fuel)
{
    while (shortener->spent < shortener->effort && shortener->idle_passes <= IDLE_PASS_LIMIT) {
        const int64_t before = shortener->spent++;
        if (shortener->booked < shortener->district->count) {
            const int32_t resident = (int32_t)shortener->booked++;
            book(shortener, resident, &unit_of(shortener, resident)->trip);
        } else if (shortener->late_count == 0) {
            begin_pass(shortener);
        } else {
            help_the_latest(shortener);
        }
        *fuel -= (shortener->spent - before) * WORK_OF_A_STEP;
        if (*fuel <= 0) {
            return false;
        }
    }
    return true;
}

int32_t shortener_progress(const struct shortener *shortener, int32_t scale)
{
    return shortener->spent < shortener->effort
               ? (int32_t)(scale * shortener->spent / shortener->effort)
               : scale;
}
