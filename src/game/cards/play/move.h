/* A move from top to bottom: the card is taken, time passes, a card is dealt. */
#ifndef GAME_CARDS_PLAY_MOVE_H
#define GAME_CARDS_PLAY_MOVE_H

#include "game/cards/play/turn.h"

/* Takes the card in a cell, or strikes it if it is a boss. */
void cards_move(struct turn *turn, int32_t cell);

/* Does what taking a card does. It has left the board, where it lay in `cell`. */
void cards_take(struct turn *turn, struct card card, int32_t cell);

/* Hands out the hero and the relics, and deals the board, of a game that has no acts. */
void cards_lay_out(struct game *game);

#endif
