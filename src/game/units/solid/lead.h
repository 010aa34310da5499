/*
 * A crowd of solid wanderers is jostled far too often for each to search anew. So each takes the
 * next few steps off its route, and a push only bends those. They are saved with it.
 */
#ifndef GAME_UNITS_SOLID_LEAD_H
#define GAME_UNITS_SOLID_LEAD_H

#include "game/units/play/state.h"

/* Where a walker's route begins: at the end of its lead. */
struct point lead_end(const struct walker *walker);

/* Tops a wanderer's lead up from its route. */
void lead_fill(struct units *units, struct walker *walker);

/* Whether a step to an open neighbour is as good as the first of the lead. */
bool lead_allows(const struct units *units, const struct walker *walker, enum direction step);

/* Bends the lead for a step that the walker is about to take. True if that was progress. */
bool lead_bend(const struct units *units, struct walker *walker, enum direction step);

/* Copies the lead in front of the route's steps, for a screen to read them as one list. */
void lead_show(const struct units *units, struct walker *walker);

/* Whether no cube is on it. */
bool lead_is_clear(const struct units *units, const struct walker *walker);

/* Forgets it, and the route that went on from it. */
void lead_drop(struct walker *walker);

#endif
