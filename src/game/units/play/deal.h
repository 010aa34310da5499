/* A new game, from a level and a seed. */
#ifndef GAME_UNITS_PLAY_DEAL_H
#define GAME_UNITS_PLAY_DEAL_H

#include "game/units/level/level.h"

/* A puzzle's own course, or the one that the seed gives. The caller frees its field. */
struct course units_deal_course(const struct units_level *level, uint32_t seed);

/* The table's draw_puzzle, par and create. */
bool units_draw_puzzle(const void *level, uint32_t seed, struct buffer *out);
int64_t units_par(const void *level, uint32_t seed);
void *units_create(const void *level, uint32_t seed, const struct profile *profile);

#endif
