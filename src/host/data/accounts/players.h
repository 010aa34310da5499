/* Accounts. A key is any text that stands for one, such as "ssh-ed25519 AAAA...". */
#ifndef HOST_DATA_ACCOUNTS_PLAYERS_H
#define HOST_DATA_ACCOUNTS_PLAYERS_H

#include "host/data/accounts/names.h"
#include "host/data/db/db.h"

struct player {
    int64_t id; /* never 0, and never given out again */
    char name[NAME_SIZE];
    bool is_banned;
    bool refuses_watchers;
};

/* Only reads. GAME_FAULT_MISSING for a new key. */
bool player_by_key(struct db *db, const char *key, struct player *player, struct game_error *error);

bool player_by_id(struct db *db, int64_t id, struct player *player, struct game_error *error);

/* In any letter case. */
bool player_by_name(struct db *db, const char *name, struct player *player,
                    struct game_error *error);

/* Gives a new key an account and its folder, unless `hourly_limit` were made in the last hour. */
bool player_create(struct db *db, const char *key, const char *name, int32_t hourly_limit,
                   int64_t now, struct player *player, struct game_error *error);

bool player_rename(struct db *db, struct player *player, const char *name,
                   struct game_error *error);

bool player_refuse_watchers(struct db *db, struct player *player, bool refuses,
                            struct game_error *error);

/* Bans or unbans. A banned player's entries, news and levels are hidden. */
bool player_ban(struct db *db, const char *name, bool is_banned, struct player *player,
                struct game_error *error);

/* Deletes the keys, results, levels and folder. End the player's visits first. */
bool player_delete(struct db *db, int64_t player, struct game_error *error);

/* Replaces `path` with the player's data directory, for store_open, and returns its text. */
const char *player_folder(const char *directory, int64_t player, struct buffer *path);

#endif
