/*
 * What games have earned and the files do not hold yet. Crediting the same thing twice changes
 * nothing, so after any failure the whole ledger is simply settled again.
 */
#ifndef STORE_GAMES_LEDGER_H
#define STORE_GAMES_LEDGER_H

#include "store/games/shelf.h"

enum { LEDGER_LIMIT = 32 }; /* beyond that, the oldest entry is given up */

struct ledger_entry {
    struct result result;
    struct session *ended; /* NULL for the record of an unfinished game */
};

/* `{0}` is empty and ready. */
struct ledger {
    struct ledger_entry entries[LEDGER_LIMIT];
    size_t count;
};

/* Adds an entry, and takes its session over. */
void ledger_add(struct ledger *ledger, struct ledger_entry entry);

/* Whether a finished game is among the entries. */
bool ledger_has_ending(const struct ledger *ledger);

/* Credits the entries to a shelf, in memory only. */
void ledger_credit_shelf(const struct ledger *ledger, struct shelf *shelf);

/* Credits them to the files, as those are under the folder's lock, and then empties the ledger. */
bool ledger_settle(struct ledger *ledger, const struct store *store, const struct game_rules *rules,
                   struct game_error *error);

/* Drops the entries. */
void ledger_clear(struct ledger *ledger);

#endif
