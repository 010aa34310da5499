/* An adventure from act to act. */
#ifndef GAME_CARDS_RUN_ACT_H
#define GAME_CARDS_RUN_ACT_H

#include "game/cards/play/turn.h"

enum { OWNER_HERO, OWNER_ACT }; /* places among the owners */

/* Sets out with the game's hero, and lays out the first act. */
void cards_run_begin(struct game *game, uint32_t seed, const struct profile *profile);

/* Goes on to the next act and its shop. After the last the game stays won. */
void cards_act_end(struct turn *turn);

/* How many bosses have been beaten. */
int32_t cards_run_bosses(const struct game *game);

/* The coins earned and the bosses beaten; for a win also the tier and the health left. */
int64_t cards_run_score(const struct game *game);

#endif
