/* What the operator reads. */
#ifndef HOST_DATA_CENSUS_H
#define HOST_DATA_CENSUS_H

#include "host/data/db/db.h"

#include <stdio.h>

struct census {
    int64_t schema;
    int64_t players;
    int64_t banned;
    int64_t results;
    int64_t waiting; /* results in the outbox */
    int64_t levels;
    int64_t bytes; /* of the database */
    int64_t playing;
};

bool census_take(struct db *db, struct census *census, struct game_error *error);

/* Writes a line of `key=value:key=value` for each finished game, oldest first. */
bool census_write_xlog(struct db *db, FILE *out, struct game_error *error);

#endif
