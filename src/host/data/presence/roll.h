/*
 * DIR/presence, a file of rows that each have one writer. A row counts while its writer holds a
 * lock, which the kernel takes back from a process that dies.
 */
#ifndef HOST_DATA_PRESENCE_ROLL_H
#define HOST_DATA_PRESENCE_ROLL_H

#include "host/data/presence/presence.h"

struct roll_row {
    uint64_t checksum; /* of the rest, against reading it while it is written */
    struct guest guest;
};

/* Opens the file. Negative if it cannot. */
int roll_open(const char *directory);

/* Takes a free place and writes its row. It lasts until `roll` is closed. Negative if it cannot. */
int32_t roll_join(int roll, struct roll_row *row);

void roll_write(int roll, int32_t place, struct roll_row *row);

/* Which rows a reader wants. Asking first spares it a system call for each of the others. */
typedef bool roll_filter(const struct guest *guest, const void *wanted);

/* The filter for those who watch a guest. */
bool guest_watches(const struct guest *watcher, const void *player);

/* `{0}` is empty; free `rows`. */
struct roll_rows {
    struct roll_row *rows;
    size_t count;
    size_t capacity;
};

/* The rows that count and pass a filter. */
struct roll_rows roll_read(const char *directory, roll_filter *filter, const void *wanted);

#endif
