/* Whole games played by a game's bots. */
#ifndef GAME_BOT_H
#define GAME_BOT_H

#include "game/level.h"

struct bot_result {
    struct game_status status; /* not `over` when the bot gave up or met the move limit */
    int32_t moves;
};

/* The game's bot of this name, or NULL. */
const struct game_bot *bot_find(const struct game_rules *rules, const char *name);

/* Plays one game, on a fresh profile when `profile` is NULL. One seed always gives one result. */
struct bot_result bot_play(const struct level *level, const struct game_bot *bot, uint32_t seed,
                           const struct profile *profile);

#endif
