/* Every game and every level that Troika ships, for tests that hold for all of them. */
#ifndef SUPPORT_SHIPPED_H
#define SUPPORT_SHIPPED_H

#include "game/level.h"

/* Ends with NULL. */
extern const struct game_rules *const shipped_games[];

/* Calls `visit` with the id of each level in levels/GAME, and returns how many there were. */
size_t shipped_each_level(const struct game_rules *rules,
                          void (*visit)(const struct game_rules *rules, const char *id));

#endif
