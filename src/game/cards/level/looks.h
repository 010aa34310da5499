/* What a kind shows to front ends: its words, and a face that is named or drawn. */
#ifndef GAME_CARDS_LEVEL_LOOKS_H
#define GAME_CARDS_LEVEL_LOOKS_H

#include "game/cards/level/level.h"

/* Checks the face, and fills in `seen` and `as_player`. */
bool cards_looks_publish(struct kind *kind, const struct ini *ini, struct game_error *error);

#endif
