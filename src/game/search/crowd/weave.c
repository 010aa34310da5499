#include "game/search/crowd/weave.h"

#include "game/memory.h"

#include <stdlib.h>

enum {
    /* A tick lost weighs as much as this many still to walk: a little greed saves most of the
       search. */
    THRIFT = 2,
    LEAST_VISITS = 256,
    VISITS_A_TICK = 16,
    MOST_VISITS = 1 << 16,
    NUMBER_BITS = 24,
};

/* A way into a gap. They are numbered from 1. */
struct visit {
    uint32_t cell;
    uint32_t gap;
    int32_t ready;     /* the first tick in which it could step on */
    int32_t remaining; /* ticks from there to the goal */
    uint32_t parent;
    uint32_t sibling; /* an earlier visit to the same cell */
    uint8_t step;
    bool is_beaten;
};

struct weaver {
    const struct bookings *bookings;
    uint32_t *latest; /* for each cell its last visit, unless that number now means another's */
    struct visit *visits;
    uint32_t count;
    size_t capacity;
    uint64_t *heap; /* an estimate, with a visit's number in the low bits */
    size_t open;
    size_t heap_capacity;
    /* The search under way. */
    const struct resident *resident;
    int32_t earliest; /* when the last passer-by has left the goal */
    int32_t deadline;
};

struct weaver *weaver_create(const struct bookings *bookings)
{
    struct weaver *weaver = memory_allocate(1, sizeof *weaver);
    weaver->bookings = bookings;
    weaver->latest = memory_allocate(bookings->district->size, sizeof *weaver->latest);
    return weaver;
}

void weaver_destroy(struct weaver *weaver)
{
    free(weaver->latest);
    free(weaver->visits);
    free(weaver->heap);
    free(weaver);
}

static void heap_push(struct weaver *weaver, uint64_t key)
{
    size_t place = weaver->open++;
    for (; place > 0 && weaver->heap[(place - 1) / 2] > key; place = (place - 1) / 2) {
        weaver->heap[place] = weaver->heap[(place - 1) / 2];
    }
    weaver->heap[place] = key;
}

static uint32_t heap_pop(struct weaver *weaver)
{
    uint64_t *heap = weaver->heap;
    const uint64_t top = heap[0];
    const uint64_t last = heap[--weaver->open];
    size_t place = 0;
    for (size_t child = 1; child < weaver->open; child = 2 * place + 1) {
        child += heap[child + 1] < heap[child];
        if (heap[child] >= last) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return (uint32_t)(top & ((1U << NUMBER_BITS) - 1));
}

/* Queues a visit, unless its gap was reached as early before. */
static void offer(struct weaver *weaver, struct visit visit)
{
    const uint32_t latest = weaver->latest[visit.cell];
    const bool is_known =
        latest != 0 && latest <= weaver->count && weaver->visits[latest].cell == visit.cell;
    visit.sibling = is_known ? latest : 0;
    for (uint32_t i = visit.sibling; i != 0; i = weaver->visits[i].sibling) {
        if (weaver->visits[i].gap == visit.gap) {
            if (weaver->visits[i].ready <= visit.ready) {
                return;
            }
            weaver->visits[i].is_beaten = true;
            break;
        }
    }
    const uint32_t number = ++weaver->count;
    if (number >= weaver->capacity) {
        weaver->visits =
            memory_reserve(weaver->visits, &weaver->capacity, number + 1, sizeof visit);
        weaver->heap = memory_reserve(weaver->heap, &weaver->heap_capacity, weaver->capacity,
                                      sizeof *weaver->heap);
    }
    weaver->visits[number] = visit;
    weaver->latest[visit.cell] = number;
    const int32_t soonest = visit.ready - 1 + visit.remaining;
    const int32_t arrival = soonest > weaver->earliest ? soonest : weaver->earliest;
    heap_push(weaver,
              ((uint64_t)arrival * THRIFT + (uint64_t)visit.remaining) << NUMBER_BITS | number);
}

/* Offers every gap of the next cell that can be entered before this one closes. */
static void step_from(struct weaver *weaver, uint32_t number, enum direction way)
{
    const struct district *district = weaver->bookings->district;
    const struct visit from = weaver->visits[number];
    const uint32_t cell = district->cells[from.cell].next[way];
    const struct ledger *here = &weaver->bookings->ledgers[from.cell];
    const struct ledger *there = &weaver->bookings->ledgers[cell];
    const int32_t price = district->prices[cell];
    const int32_t ahead =
        from.remaining +
        (int32_t)district_loss(district, weaver->resident->distances, from.cell, cell);
    const int32_t closes = ledger_closes(here, from.gap);
    const int32_t last_chance = weaver->deadline + 1 - ahead;
    if (from.ready > last_chance) {
        return;
    }
    for (uint32_t gap = ledger_gap_after(there, from.ready); gap <= there->count; gap++) {
        const int32_t opens = ledger_opens(there, gap);
        const int32_t tick = opens > from.ready ? opens : from.ready;
        if (tick > closes || tick > last_chance) {
            return;
        }
        const bool would_swap = tick == opens && tick == closes &&
                                there->stays[gap - 1].resident == here->stays[from.gap].resident;
        if (!would_swap && tick + price <= ledger_closes(there, gap)) {
            offer(weaver, (struct visit){cell, gap, tick + price, ahead - price, number,
                                         .step = (uint8_t)way});
        }
    }
}

static void trace(struct weaver *weaver, uint32_t last, struct trip *trip)
{
    struct visit *visits = weaver->visits;
    /* The siblings are not needed any more, and now point forwards. */
    visits[last].sibling = 0;
    for (uint32_t i = last; visits[i].parent != 0; i = visits[i].parent) {
        visits[visits[i].parent].sibling = i;
    }
    trip->count = 0;
    trip->arrival = weaver->resident->unit->wading;
    for (uint32_t i = visits[1].sibling; i != 0; i = visits[i].sibling) {
        const int32_t price = weaver->bookings->district->prices[visits[i].cell];
        trip_add(trip, visits[i].step, visits[i].ready - price, price);
    }
}

bool weave(struct weaver *weaver, int32_t resident, struct window window, struct trip *trip,
           int64_t *work)
{
    const struct district *district = weaver->bookings->district;
    const struct resident *own = &district->residents[resident];
    const struct ledger *goal = &weaver->bookings->ledgers[own->goal];
    const int32_t wading = own->unit->wading;
    weaver->resident = own;
    weaver->earliest = ledger_opens(goal, goal->count);
    weaver->deadline = window.deadline;
    weaver->count = 0;
    weaver->open = 0;
    if (weaver->earliest > window.deadline || own->unit->least > window.deadline) {
        return false;
    }
    offer(weaver,
          (struct visit){own->start, 0, wading + window.pause + 1, own->unit->least - wading});
    const int64_t allowed = LEAST_VISITS + (int64_t)VISITS_A_TICK * own->unit->least;
    while (weaver->open > 0 && weaver->count < allowed && weaver->count < MOST_VISITS) {
        const uint32_t number = heap_pop(weaver);
        const struct visit visit = weaver->visits[number];
        if (visit.cell == own->goal && visit.gap == goal->count) {
            trace(weaver, number, trip);
            return true;
        }
        for (enum direction way = 0; !visit.is_beaten && way < DIRECTION_COUNT; way++) {
            if (district->cells[visit.cell].next[way] != 0) {
                step_from(weaver, number, way);
            }
        }
        ++*work;
    }
    return false;
}
