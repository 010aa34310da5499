/*
 * Tells the host of all that is played through a visitor's store: results, bosses, and how far the
 * game is. An ending goes into the outbox before its save is removed, and from there into the
 * database on the courier's own thread, so no key waits for it.
 */
#ifndef HOST_DATA_INTAKE_COURIER_H
#define HOST_DATA_INTAKE_COURIER_H

#include "host/data/boards/placing.h"
#include "host/data/presence/presence.h"
#include "store/store.h"

struct courier;

/*
 * Call it before the store has a slot. `presence` may be NULL. With `is_open`, as under --json,
 * every game in which a move is made goes to the open boards.
 */
struct courier *courier_open(const char *directory, int64_t player, struct store *store,
                             struct presence *presence, bool is_open);

/* After the store's slots are closed. It tries once more; the rest is left to the next. Takes NULL.
 */
void courier_close(struct courier *courier);

/* What became of a game that has ended. It never waits: while PLACING_PENDING, ask again. */
struct placing courier_placing(struct courier *courier, const struct session *session);

#endif
