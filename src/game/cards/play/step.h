/* A game from its start to its end, one move at a time. */
#ifndef GAME_CARDS_PLAY_STEP_H
#define GAME_CARDS_PLAY_STEP_H

#include "game/cards/play/game.h"

/* Lays out a new game. */
void cards_start(struct game *game, const struct cards_level *level, uint32_t seed);

/* Makes a whole move. False, with nothing changed, when an edge or a wall is in the way. */
bool cards_step(struct game *game, enum direction way, struct game_events *events);

/* The same in a copy, `after`, to see what would come of it. */
bool cards_try(const struct game *game, enum direction way, struct game *after);

/* Whether and how the game has ended. */
enum cards_outcome cards_judge(const struct game *game);

/* The points of the moves and the coins; in a puzzle, the moves. */
int64_t cards_score(const struct game *game);

#endif
