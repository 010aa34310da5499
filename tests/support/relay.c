#include "support/relay.h"

#include "game/memory.h"

#include <stdlib.h>

void relay_put(struct relay *relay, const char *bytes, size_t length, int64_t now)
{
    const size_t start = relay->bytes.length;
    relay->due = memory_reserve(relay->due, &relay->due_capacity, start + length, sizeof now);
    int64_t due = now + relay->delay;
    if (start > 0 && relay->due[start - 1] > due) {
        due = relay->due[start - 1];
    }
    for (size_t i = 0; i < length; i++) {
        due += relay->byte_time;
        relay->due[start + i] = due;
    }
    buffer_add_bytes(&relay->bytes, bytes, length);
}

int64_t relay_next(const struct relay *relay)
{
    return relay->delivered < relay->bytes.length ? relay->due[relay->delivered] : INT64_MAX;
}

size_t relay_ready(const struct relay *relay, int64_t now)
{
    size_t end = relay->delivered;
    while (end < relay->bytes.length && relay->due[end] <= now) {
        end++;
    }
    return end - relay->delivered;
}

void relay_free(struct relay *relay)
{
    buffer_free(&relay->bytes);
    free(relay->due);
}
