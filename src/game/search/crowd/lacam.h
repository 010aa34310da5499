/*
 * A first plan for units with goals of their own, after LaCAM (Okumura, 2023): a depth-first search
 * over placings of the whole crowd, in which PIBT proposes each next one. Whenever the search comes
 * back to a placing it dictates other moves to more of the units, so in the end it has tried all.
 */
#ifndef GAME_SEARCH_CROWD_LACAM_H
#define GAME_SEARCH_CROWD_LACAM_H

#include "game/search/crowd/district.h"

struct lacam;

/* Borrows a district with its distances. It gives up after trying about `patience` moves. */
struct lacam *lacam_create(const struct district *district, int64_t patience);

/* Takes NULL. */
void lacam_destroy(struct lacam *lacam);

/* True once there is a verdict. If that is CROWD_SOLVED, the residents have their trips. */
bool lacam_advance(struct lacam *lacam, int64_t *fuel, enum crowd_verdict *verdict);

#endif
