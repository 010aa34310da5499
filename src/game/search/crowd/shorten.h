/*
 * Improves a plan by large neighbourhood search (Li and others, 2021): a unit that is late and a
 * few that are in its way are planned again, one by one, against all the rest. The new trips are
 * kept if the sum of arrivals is no greater. The last arrival never grows.
 */
#ifndef GAME_SEARCH_CROWD_SHORTEN_H
#define GAME_SEARCH_CROWD_SHORTEN_H

#include "game/search/crowd/district.h"

struct shortener;

/* Borrows a district whose residents have trips, and stops after about `effort` steps of search. */
struct shortener *shortener_create(const struct district *district, int64_t effort);

/* Takes NULL. */
void shortener_destroy(struct shortener *shortener);

/* True once it is done. */
bool shortener_advance(struct shortener *shortener, int64_t *fuel);

/* How far it has come, from 0 to `scale`. */
int32_t shortener_progress(const struct shortener *shortener, int32_t scale);

#endif
