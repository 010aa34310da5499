#include "ui/editor/model/sampling.h"

#include "game/core/drawing.h"
#include "text/translate.h"

enum { SLICE_LIMIT = 4000, PERCENT = 100 }; /* no game begins after so many slices */

struct sampling sampling_begin(struct level *level)
{
    const struct game_rules *rules = level_rules(level);
    if (rules->drawing->bot == NULL) {
        return (struct sampling){0};
    }
    return (struct sampling){level_retain(level), bot_find(rules, rules->drawing->bot)};
}

bool sampling_step(struct sampling *sampling)
{
    struct bot_game *game = &sampling->game;
    if (sampling->bot == NULL || sampling->games == SAMPLING_GAME_LIMIT ||
        (game->state == NULL && sampling->slices >= SLICE_LIMIT)) {
        return false;
    }
    sampling->slices++;
    if (game->state == NULL) {
        *game = bot_game_begin(sampling->level, sampling->bot, (uint32_t)sampling->games + 1, NULL);
        return true;
    }
    for (int32_t move = 0; move < game->rules->drawing->bot_stride; move++) {
        if (!bot_game_move(game)) {
            const struct game_status status = bot_game_end(game).status;
            sampling->games++;
            sampling->wins += status.won;
            sampling->score += status.score;
            break;
        }
    }
    return true;
}

void sampling_tell(const struct sampling *sampling, struct buffer *out)
{
    const struct level *level = sampling->level;
    const int32_t games = sampling->games;
    if (level_rules(level)->drawing->can_be_won(level_data(level))) {
        buffer_format(out, tr_plural("%s wins %d%% of %d game", "%s wins %d%% of %d games", games),
                      sampling->bot->name, (PERCENT * sampling->wins + games / 2) / games, games);
    } else {
        buffer_format(
            out, tr_plural("%s averages %lld in %d game", "%s averages %lld in %d games", games),
            sampling->bot->name, (long long)((sampling->score + games / 2) / games), games);
    }
}

void sampling_end(struct sampling *sampling)
{
    if (sampling->game.state != NULL) {
        bot_game_end(&sampling->game);
    }
    level_release(sampling->level);
    *sampling = (struct sampling){0};
}
