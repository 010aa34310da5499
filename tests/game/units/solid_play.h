/* Playing solid units in front of the referee. */
#ifndef UNITS_SOLID_PLAY_H
#define UNITS_SOLID_PLAY_H

#include "game/units/model.h"

enum { SOLID_UNIT_LIMIT = 256 };

/* A game of solid units on these rows, with more keys for [units]. The rows may go on to [crowd].
 */
struct session *solid_board(const char *keys, const char *rows);

/* The summary, once settled. */
struct units_summary solid_summary(struct session *session);

/* Fails unless every unit has a cell of its own. */
void solid_check_placing(const struct session *session);

/* Plays a tick that the referee must accept, and in which nobody may leave a cell that is unpaid.
 */
void solid_tick(struct session *session);

/* Plays a new plan to its end, and fails unless the arrivals are as promised. Returns the promise.
 */
struct units_summary solid_play_out(struct session *session);

#endif
