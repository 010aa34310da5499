/* Hearing of all that is played through a store's slots, to keep a second account of it. */
#ifndef STORE_GAMES_OBSERVER_H
#define STORE_GAMES_OBSERVER_H

#include "store/games/records.h"

/* What the records have just taken in. */
struct credit {
    const struct game_rules *rules;
    const struct records *records;
    const struct result *result;
    const struct session *ended; /* NULL for an unfinished game */
};

/* Any function may be NULL. */
struct store_observer {
    void *context;
    /* A game has begun or been resumed, or with NULL has been left. */
    void (*took_up)(void *context, const struct session *session);
    /* A command has been played, which no file holds yet. */
    void (*moved)(void *context, const struct session *session);
    /*
     * Called on the keeper's thread, at least once for each ending wherever the process is killed:
     * the save stays, and the call is repeated, until it succeeds.
     */
    bool (*credited)(void *context, const struct credit *credit, struct game_error *error);
    /* Whether games on a level leave anything to later ones. Called on either thread. */
    bool (*lets_bequeath)(struct level *level);
};

/* Replaces the store's one observer, while it has no slot. `{0}` is none. */
void store_observe(struct store *store, struct store_observer observer);

/* Whether the store's observer, if any, lets a game add to the inheritance. */
bool store_lets_bequeath(const struct store *store, const struct session *session);

#endif
