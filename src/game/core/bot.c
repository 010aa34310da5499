#include "game/bot.h"

#include "game/core/bot_game.h"
#include "game/core/seat.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

const struct game_bot *bot_find(const struct game_rules *rules, const char *name)
{
    for (const struct game_bot *bot = rules->bots; bot != NULL && bot->name != NULL; bot++) {
        if (strcmp(bot->name, name) == 0) {
            return bot;
        }
    }
    return NULL;
}

struct bot_game bot_game_begin(const struct level *level, const struct game_bot *bot, uint32_t seed,
                               const struct profile *profile)
{
    static const struct profile fresh = {0};
    struct bot_game game = {level_rules(level), bot};
    game.state = game.rules->create(level_data(level), seed, profile == NULL ? &fresh : profile);
    game.memory = memory_allocate(1, bot->memory_size);
    game.random = seat_random(seed);
    game.result.status = game.rules->status(game.state);
    return game;
}

/* A refused command counts as a move, so that a confused bot still meets the limit. */
bool bot_game_move(struct bot_game *game)
{
    struct game_command command;
    if (game->result.status.over || game->result.moves >= game->rules->bot_move_limit ||
        !game->bot->choose(game->state, game->memory, &game->random, &command)) {
        return false;
    }
    game->rules->apply(game->state, &command, NULL);
    game->result.status = game->rules->status(game->state);
    game->result.moves++;
    return true;
}

struct bot_result bot_game_end(struct bot_game *game)
{
    free(game->memory);
    game->rules->destroy(game->state);
    game->state = NULL;
    return game->result;
}

struct bot_result bot_play(const struct level *level, const struct game_bot *bot, uint32_t seed,
                           const struct profile *profile)
{
    struct bot_game game = bot_game_begin(level, bot, seed, profile);
    while (bot_game_move(&game)) {
    }
    return bot_game_end(&game);
}
