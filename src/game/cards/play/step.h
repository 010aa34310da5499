/* A game from its start to its end, one move at a time. */
#ifndef GAME_CARDS_PLAY_STEP_H
#define GAME_CARDS_PLAY_STEP_H

#include "game/cards/play/turn.h"

/* Gives a game its level, hero and health, and no cards. `profile` may be NULL. */
void cards_prepare(struct game *game, const struct cards_level *level,
                   const struct profile *profile);

/* Lays out a new game. */
void cards_start(struct game *game, const struct cards_level *level, uint32_t seed,
                 const struct profile *profile);

/* Makes a whole move. False, with nothing changed, when an edge or a wall is in the way. */
bool cards_step(struct game *game, enum direction way, struct game_events *events);

/* The same in a copy, `after`, to see what would come of it. */
bool cards_try(const struct game *game, enum direction way, struct game *after);

/* Whether the hero has an ability, and has charged it. */
bool cards_is_ready(const struct game *game);

/*
 * Uses an ability that is ready. `way` counts only for one that is aimed. False when it did
 * nothing, and then the game is spoilt: try it on a copy first.
 */
bool cards_use(struct game *game, enum direction way, struct game_events *events);

/* The same in a copy. False also when it is not ready. */
bool cards_try_use(const struct game *game, enum direction way, struct game *after);

/* Sees to what any command may have led to: the next act, a shop, the end. */
void cards_conclude(struct turn *turn);

/* Whether and how the game has ended. */
enum cards_outcome cards_judge(const struct game *game);

/* The points of the moves and the coins; with a goal, the moves; in an adventure, its own. */
int64_t cards_score(const struct game *game);

#endif
