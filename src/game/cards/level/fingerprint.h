/* What in a level affects play. */
#ifndef GAME_CARDS_LEVEL_FINGERPRINT_H
#define GAME_CARDS_LEVEL_FINGERPRINT_H

#include "game/cards/level/level.h"

/* The table's fingerprint. It covers only the hero and the cards that the level can meet. */
uint64_t cards_fingerprint(const void *data);

#endif
