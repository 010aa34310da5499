#include "game/search/crowd/task.h"

#include "game/memory.h"

#include <stdlib.h>

void trip_add(struct trip *trip, enum direction step, int32_t tick, int32_t price)
{
    if (trip->count == trip->capacity) {
        size_t capacity = trip->capacity;
        trip->steps = memory_reserve(trip->steps, &capacity, trip->count + 1, sizeof *trip->steps);
        trip->ticks =
            memory_reserve(trip->ticks, &trip->capacity, trip->count + 1, sizeof *trip->ticks);
    }
    trip->steps[trip->count] = (uint8_t)step;
    trip->ticks[trip->count++] = tick;
    trip->arrival = tick + price - 1;
}

size_t trip_taken(const struct trip *trip, int64_t tick)
{
    size_t low = 0;
    for (size_t high = trip->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (trip->ticks[middle] <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void trip_free(struct trip *trip)
{
    free(trip->steps);
    free(trip->ticks);
    *trip = (struct trip){0};
}
