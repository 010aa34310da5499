/* A game as a player sees it, for looking ahead without peeking. */
#ifndef GAME_CARDS_PLAY_SIGHT_H
#define GAME_CARDS_PLAY_SIGHT_H

#include "game/cards/play/game.h"

/* Wipes from a copy what cannot be seen: `guess` is each unknown card, `prize` in each chest. */
void cards_blindfold(struct game *game, struct card guess, int32_t prize);

/* The numbers of the bosses on the board, added up. */
int64_t cards_boss_health(const struct game *game);

#endif
