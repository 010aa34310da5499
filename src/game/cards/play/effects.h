/* What cards do: when they are taken, and as moves pass. */
#ifndef GAME_CARDS_PLAY_EFFECTS_H
#define GAME_CARDS_PLAY_EFFECTS_H

#include "game/cards/play/game.h"

/* Does to the player what a card does. `cell` is where it lay. */
void cards_take(struct game *game, struct card card, int32_t cell, struct game_events *events);

/* Lets poison work, cards grow and fuses burn for one move, except in the `vacant` cell. */
void cards_age(struct game *game, int32_t vacant, struct game_events *events);

#endif
