/* A game as a player sees it, for looking ahead without peeking. */
#ifndef GAME_CARDS_PLAY_SIGHT_H
#define GAME_CARDS_PLAY_SIGHT_H

#include "game/cards/play/game.h"

/* Wipes from a copy what cannot be seen: `guess` is each unknown card, `prize` in each chest. */
void cards_blindfold(struct game *game, struct card guess, int32_t prize);

/* A plain card that changes health by so much, to stand for an unknown one. */
struct card cards_guess(const struct cards_level *level, int32_t health);

/* The next card, or what it turns into as it is dealt if that is the same after every move. */
struct card cards_next_as_dealt(const struct game *game);

#endif
