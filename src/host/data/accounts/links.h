/* A short-lived code, by which a second key joins an account. */
#ifndef HOST_DATA_ACCOUNTS_LINKS_H
#define HOST_DATA_ACCOUNTS_LINKS_H

#include "host/data/accounts/players.h"

enum {
    LINK_CODE_SIZE = sizeof "ABCDE-FGHJK",
    LINK_MINUTES = 10,            /* that a code lasts, and that a wrong guess is remembered */
    LINK_GUESS_LIMIT = 5,         /* from one address */
    LINK_HOST_GUESS_LIMIT = 1000, /* from all */
    LINK_KEY_LIMIT = 16,          /* of one account */
};

/* Makes a code that works once, in place of the player's last. */
bool link_offer(struct db *db, int64_t player, int64_t now, char code[LINK_CODE_SIZE],
                struct game_error *error);

/* Adds a key that has no account to that of the code. Case, dashes and spaces do not matter. */
bool link_accept(struct db *db, const char *code, const char *key, const char *address, int64_t now,
                 struct player *player, struct game_error *error);

#endif
