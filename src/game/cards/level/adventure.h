/* What a level says of acts, tiers, relics and decks. */
#ifndef GAME_CARDS_LEVEL_ADVENTURE_H
#define GAME_CARDS_LEVEL_ADVENTURE_H

#include "game/cards/level/level.h"

/* Reads it, after the kinds and the board. */
bool cards_adventure_read(struct cards_level *level, const struct ini *ini,
                          struct game_error *error);

#endif
