/* Who is in which cell of a district when, by the trips planned so far. */
#ifndef GAME_SEARCH_CROWD_BOOKINGS_H
#define GAME_SEARCH_CROWD_BOOKINGS_H

#include "game/search/crowd/district.h"

enum { BOOKED_FOR_GOOD = INT32_MAX };

struct stay {
    int32_t from;
    int32_t until; /* the first tick in which it is elsewhere */
    int32_t resident;
};

/* A cell's stays in order of time. Gap N is the free time before stay N, or after the last. */
struct ledger {
    struct stay *stays;
    uint32_t count;
    uint32_t capacity;
};

struct bookings {
    const struct district *district;
    struct ledger *ledgers; /* by cell */
    uint32_t *used;         /* the cells whose ledgers hold memory: on a vast field, very few */
    size_t used_count;
};

/* With nobody booked. */
struct bookings bookings_create(const struct district *district);

/* Releases them. */
void bookings_free(struct bookings *bookings);

/* Books a resident's trip, which must collide with no other. */
void bookings_add(struct bookings *bookings, int32_t resident, const struct trip *trip);

/* Takes it out again. */
void bookings_remove(struct bookings *bookings, int32_t resident, const struct trip *trip);

/* The first gap that does not end by `tick`. */
static inline uint32_t ledger_gap_after(const struct ledger *ledger, int32_t tick)
{
    uint32_t low = 0;
    for (uint32_t high = ledger->count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        const bool is_past = ledger->stays[middle].from <= tick;
        low = is_past ? middle + 1 : low;
        high = is_past ? high : middle;
    }
    return low;
}

/* The first tick of a gap. */
static inline int32_t ledger_opens(const struct ledger *ledger, uint32_t gap)
{
    return gap == 0 ? 0 : ledger->stays[gap - 1].until;
}

/* The first tick after it. */
static inline int32_t ledger_closes(const struct ledger *ledger, uint32_t gap)
{
    return gap == ledger->count ? BOOKED_FOR_GOOD : ledger->stays[gap].from;
}

#endif
