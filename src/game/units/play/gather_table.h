/* Gathering by a full table of distances, starting from the marks that the walkers have. */
#ifndef GAME_UNITS_PLAY_GATHER_TABLE_H
#define GAME_UNITS_PLAY_GATHER_TABLE_H

#include "game/search/match/dense.h"
#include "game/units/play/market.h"

enum { GATHER_TABLE_TOO_LARGE = -1 };

/* A guess at the work that a table would take, or GATHER_TABLE_TOO_LARGE. */
int64_t gather_table_effort(const struct market *market);

/* For a market that has seekers. */
struct gather_table *gather_table_create(struct market *market);

/* Takes NULL. */
void gather_table_destroy(struct gather_table *table);

/* Goes on for about `budget` units of work. */
enum dense_status gather_table_advance(struct gather_table *table, size_t budget);

/* How far it has come, below `scale`. */
int32_t gather_table_progress(const struct gather_table *table, int32_t scale);

/* Once solved: writes the draft of every walker that got a mark. */
void gather_table_hand_out(const struct gather_table *table, struct walker *walkers);

#endif
