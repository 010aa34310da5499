/* Measuring how far every cell of a district is from each resident's goal. */
#ifndef GAME_SEARCH_CROWD_DISTANCES_H
#define GAME_SEARCH_CROWD_DISTANCES_H

#include "game/search/crowd/district.h"

struct distances;

/* NULL when the tables would take too much memory. Borrows the district. */
struct distances *distances_create(struct district *district);

/* Releases the residents' tables too. Takes NULL. */
void distances_destroy(struct distances *distances);

/* True once each resident with a goal has its table, and its unit its `least`. */
bool distances_advance(struct distances *distances, int64_t *fuel);

/* How far it has come, from 0 to `scale`. */
int32_t distances_progress(const struct distances *distances, int32_t scale);

#endif
