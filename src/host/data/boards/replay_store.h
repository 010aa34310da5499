/* The replays of entries, inside a transaction. Most of one is its level, which is kept only once.
 */
#ifndef HOST_DATA_BOARDS_REPLAY_STORE_H
#define HOST_DATA_BOARDS_REPLAY_STORE_H

#include "host/data/db/db.h"

void replay_store_add(struct db *db, int64_t result, const char *replay);

/* Appends a result's replay, byte for byte. */
bool replay_store_read(struct db *db, int64_t result, struct buffer *out, struct game_error *error);

#endif
