/* The hero's commands, as they are spelt. */
#ifndef GAME_HEXED_PLAY_VERB_H
#define GAME_HEXED_PLAY_VERB_H

#include "game/hexed.h"

/* By enum hexed_verb, then `{0}`. */
extern const struct game_verb hexed_verbs[HEXED_VERB_COUNT + 1];

#endif
