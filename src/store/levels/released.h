/* The fingerprints that each built-in level has had, from levels/GAME/fingerprints.txt. */
#ifndef STORE_LEVELS_RELEASED_H
#define STORE_LEVELS_RELEASED_H

#include "game/level.h"

/* The one that it was first released with; 0 when no built-in level has this id. */
uint64_t released_first(const struct game_rules *rules, const char *id);

/* Whether a level plays as the built-in one of its id does, or did in some release. */
bool released_has(struct level *level);

#endif
