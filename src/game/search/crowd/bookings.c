#include "game/search/crowd/bookings.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

struct bookings bookings_create(const struct district *district)
{
    struct bookings bookings = {district};
    bookings.ledgers = memory_allocate(district->size, sizeof *bookings.ledgers);
    bookings.used = memory_allocate(district->size, sizeof *bookings.used);
    return bookings;
}

void bookings_free(struct bookings *bookings)
{
    for (size_t i = 0; i < bookings->used_count; i++) {
        free(bookings->ledgers[bookings->used[i]].stays);
    }
    free(bookings->used);
    free(bookings->ledgers);
}

static void insert(struct bookings *bookings, uint32_t cell, struct stay stay)
{
    struct ledger *ledger = &bookings->ledgers[cell];
    if (ledger->capacity == 0) {
        bookings->used[bookings->used_count++] = cell;
    }
    if (ledger->count == ledger->capacity) {
        size_t capacity = ledger->capacity;
        ledger->stays = memory_reserve(ledger->stays, &capacity, ledger->count + 1, sizeof stay);
        ledger->capacity = (uint32_t)capacity;
    }
    const uint32_t place = ledger_gap_after(ledger, stay.from);
    memmove(&ledger->stays[place + 1], &ledger->stays[place],
            (ledger->count++ - place) * sizeof stay);
    ledger->stays[place] = stay;
}

static void erase(struct bookings *bookings, uint32_t cell, struct stay stay)
{
    struct ledger *ledger = &bookings->ledgers[cell];
    const uint32_t next = ledger_gap_after(ledger, stay.from);
    memmove(&ledger->stays[next - 1], &ledger->stays[next], (ledger->count-- - next) * sizeof stay);
}

static inline void for_each_stay(struct bookings *bookings, int32_t resident,
                                 const struct trip *trip,
                                 void (*act)(struct bookings *, uint32_t cell, struct stay))
{
    uint32_t cell = bookings->district->residents[resident].start;
    int32_t from = 0;
    for (size_t i = 0; i < trip->count; i++) {
        act(bookings, cell, (struct stay){from, trip->ticks[i], resident});
        cell = bookings->district->cells[cell].next[trip->steps[i]];
        from = trip->ticks[i];
    }
    act(bookings, cell, (struct stay){from, BOOKED_FOR_GOOD, resident});
}

void bookings_add(struct bookings *bookings, int32_t resident, const struct trip *trip)
{
    for_each_stay(bookings, resident, trip, insert);
}

void bookings_remove(struct bookings *bookings, int32_t resident, const struct trip *trip)
{
    for_each_stay(bookings, resident, trip, erase);
}
