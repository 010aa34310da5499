/* Puzzles made from the seed. */
#ifndef GAME_CARDS_PLAY_FRESH_H
#define GAME_CARDS_PLAY_FRESH_H

#include "game/cards/play/game.h"

/*
 * Deals and shuffles the board until exactly one way wins in par moves, and none in fewer. False
 * when it gives up, and then the last board stays.
 */
bool cards_fresh_make(struct game *game);

#endif
