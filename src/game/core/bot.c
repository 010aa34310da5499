#include "game/bot.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

/* Far from the small numbers that games give their own streams. */
enum { PURPOSE_BOT = 0x626F74 };

const struct game_bot *bot_find(const struct game_rules *rules, const char *name)
{
    for (const struct game_bot *bot = rules->bots; bot != NULL && bot->name != NULL; bot++) {
        if (strcmp(bot->name, name) == 0) {
            return bot;
        }
    }
    return NULL;
}

struct bot_result bot_play(const struct level *level, const struct game_bot *bot, uint32_t seed,
                           const struct profile *profile)
{
    static const struct profile fresh = {0};
    const struct game_rules *rules = level_rules(level);
    void *state = rules->create(level_data(level), seed, profile == NULL ? &fresh : profile);
    void *memory = memory_allocate(1, bot->memory_size);
    struct random random = random_stream(seed, PURPOSE_BOT);

    /* A refused command counts as a move, so that a confused bot still meets the limit. */
    struct bot_result result = {rules->status(state), 0};
    struct game_command command;
    while (!result.status.over && result.moves < rules->bot_move_limit &&
           bot->choose(state, memory, &random, &command)) {
        rules->apply(state, &command, NULL);
        result.status = rules->status(state);
        result.moves++;
    }
    free(memory);
    rules->destroy(state);
    return result;
}
