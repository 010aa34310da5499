/* A level inside a save or a replay: its own sections, each renamed `[level KIND NAME]`. */
#ifndef GAME_CORE_LEVEL_TEXT_H
#define GAME_CORE_LEVEL_TEXT_H

#include "game/level.h"

void level_embed(const struct level *level, struct buffer *out);

/* NULL on an error. */
struct level *level_extract(const struct game_rules *rules, const char *id, const struct ini *ini,
                            struct game_error *error);

#endif
