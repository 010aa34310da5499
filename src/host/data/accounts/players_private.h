/* What the files of host/data may do with accounts inside a transaction of their own. */
#ifndef HOST_DATA_ACCOUNTS_PLAYERS_PRIVATE_H
#define HOST_DATA_ACCOUNTS_PLAYERS_PRIVATE_H

#include "host/data/accounts/players.h"

bool player_read(struct db *db, int64_t id, struct player *player, struct game_error *error);

/* Refuses a key that has an account already. */
bool player_add_key(struct db *db, int64_t id, const char *key, struct game_error *error);

#endif
