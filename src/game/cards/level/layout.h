/* The [board] and [deck] sections, whose words are cards: `@`, `?`, `+3`, `-`, `blade4`. */
#ifndef GAME_CARDS_LEVEL_LAYOUT_H
#define GAME_CARDS_LEVEL_LAYOUT_H

#include "game/cards/level/level.h"

/* Reads the board, the deck and the refill. */
bool cards_layout_read(struct cards_level *level, const struct ini *ini, struct game_error *error);

#endif
