/* Which version of its level each record was set on, and whether the level is still that. */
#ifndef STORE_GAMES_VERSIONS_H
#define STORE_GAMES_VERSIONS_H

#include "store/games/shelf.h"

/* Finds fingerprints for the shelf's records of format version 1, which had none. */
void versions_identify(struct shelf *shelf);

/* Marks a level's records, or all for NULL, where the level has changed. It parses those levels. */
void versions_review(struct records *records, const struct store *store,
                     const struct game_rules *rules, const char *level);

#endif
