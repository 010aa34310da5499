/* A bot's game, one move at a time. */
#ifndef GAME_CORE_BOT_GAME_H
#define GAME_CORE_BOT_GAME_H

#include "game/bot.h"

struct bot_game {
    const struct game_rules *rules;
    const struct game_bot *bot;
    void *state; /* NULL once it has been ended */
    void *memory;
    struct random random;
    struct bot_result result; /* so far */
};

/* Takes what bot_play takes. The level outlives the game. */
struct bot_game bot_game_begin(const struct level *level, const struct game_bot *bot, uint32_t seed,
                               const struct profile *profile);

/* False, with no move made, when the game is over, or the bot gives up or has met the limit. */
bool bot_game_move(struct bot_game *game);

/* Releases it, and returns how it went. */
struct bot_result bot_game_end(struct bot_game *game);

#endif
