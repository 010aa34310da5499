/*
 * A fourth game that exists only in the tests, to show that one table is all that a game needs.
 * Pig: `roll` adds a die to the pot, a 1 loses the pot and a life, `bank` keeps it. Reach the goal.
 */
#ifndef SUPPORT_TOY_H
#define SUPPORT_TOY_H

#include "text/words.h"

extern const struct game_rules toy_rules;
extern const struct game_words toy_words;

#endif
