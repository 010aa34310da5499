/* The triggers of a kind: those that are written, and those that `effect` and `growth` stand for.
 */
#ifndef GAME_CARDS_LEVEL_BEHAVIOUR_H
#define GAME_CARDS_LEVEL_BEHAVIOUR_H

#include "game/cards/level/level.h"

/* Reads them, once every card has its id, and works out the card's sort if it names none. */
bool cards_behaviour_read(const struct cards_level *level, struct kind *kind, const struct ini *ini,
                          struct game_error *error);

#endif
