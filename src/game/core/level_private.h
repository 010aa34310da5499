/* A level inside a save or a replay: its own sections, each renamed `[level KIND NAME]`. */
#ifndef GAME_CORE_LEVEL_PRIVATE_H
#define GAME_CORE_LEVEL_PRIVATE_H

#include "game/level.h"

/* The version of the rules that a new game is played by. */
int32_t level_newest_rules(const struct game_rules *rules);

/* Writes those sections. */
void level_embed(const struct level *level, struct buffer *out);

/* Takes them out of a file, to be played by this version of the rules. NULL on an error. */
struct level *level_extract(const struct game_rules *rules, int32_t rules_version, const char *id,
                            struct ini *ini, struct game_error *error);

#endif
