/* One direction of a link with a delay and a limited rate. Times are in microseconds. */
#ifndef SUPPORT_RELAY_H
#define SUPPORT_RELAY_H

#include "game/buffer.h"

/* `{0}` passes everything on at once. */
struct relay {
    int64_t delay;
    int64_t byte_time;
    struct buffer bytes; /* all that has entered */
    int64_t *due;        /* when each of them leaves */
    size_t due_capacity;
    size_t delivered;
};

/* Takes bytes in. */
void relay_put(struct relay *relay, const char *bytes, size_t length, int64_t now);

/* When the next byte leaves, or INT64_MAX. */
int64_t relay_next(const struct relay *relay);

/* How many bytes past `delivered` may have left by now. The caller moves `delivered` on. */
size_t relay_ready(const struct relay *relay, int64_t now);

/* Releases its memory. */
void relay_free(struct relay *relay);

#endif
