/* DIR/outbox: results that the database does not hold yet, a file each. */
#ifndef HOST_DATA_INTAKE_OUTBOX_H
#define HOST_DATA_INTAKE_OUTBOX_H

#include "host/data/db/db.h"

struct report;

/* Keeps a report safe from any crash. Posting it again changes nothing. */
bool outbox_post(const char *directory, const struct report *report, struct game_error *error);

/* Enters all that waits, whoever left it. Call it before a command reads results. */
bool outbox_deliver(struct db *db, struct game_error *error);

struct backlog {
    size_t count;
    int64_t bytes;
};

/* What waits. */
struct backlog outbox_weigh(const char *directory);

#endif
