/*
 * Counts visitors. A seat is a lock on one byte of a file in the working folder, so two visitors
 * cannot take the same, and the kernel frees it however its process ends.
 */
#ifndef HOST_SEATS_H
#define HOST_SEATS_H

#include "host/config.h"
#include "host/warden.h"

enum { SEATS_EVERYONE = 0 }; /* in place of a player */

/* Seats this process until it ends, or says which limit is reached. */
bool seats_take(const struct host_config *config, const char *key, const char *address,
                struct game_error *error);

/* Says whose visit this is, so that it can be found. */
void seats_sign(int64_t player);

/* How many other processes serve a player. */
int32_t seats_count(int64_t player);

/* Ends their visits, and waits until they have saved and gone. False when one stays. */
bool seats_dismiss(int64_t player, enum dismissal reason, struct game_error *error);

#endif
