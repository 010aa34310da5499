/* A slow and obvious account of distances, to hold the library against. */
#ifndef UNITS_MODEL_H
#define UNITS_MODEL_H

#include "game/session.h"
#include "game/units.h"

/* Distances from `source` over cells without bit 1, or PATH_NONE. The caller frees them. */
int32_t *model_distances(const struct grid *grid, struct point source);

int32_t model_distance(const struct grid *grid, struct point from, struct point to);

/* A grid whose cells have bit 1 by a chance in percent. */
struct grid model_grid(struct random *random, int32_t width, int32_t height, int32_t percent);

struct point model_cell(struct random *random, const struct grid *grid);

/* A game of Units on these rows, which may go on with more sections. */
struct session *model_board(const char *rows);

/* Plays a verb on a cell. NULL accepts it. */
const struct game_refusal *model_apply(struct session *session, enum units_verb verb,
                                       struct point cell);

void model_settle(struct session *session);

/* Fails unless a level's text is refused at this line and column, with these words. */
void model_refuses(const char *text, int32_t line, int32_t column, const char *words);

/* Fails unless the save is refused as damaged once `old` in it is changed to `new`. */
void model_refuses_save(const struct session *session, const char *old, const char *new);

#endif
