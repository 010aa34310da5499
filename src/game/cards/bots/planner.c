#include "game/cards/bots/planner.h"

#include "game/cards/bots/shopper.h"
#include "game/cards/bots/solver.h"
#include "game/cards/bots/tactics.h"
#include "game/cards/play/deal.h"
#include "game/cards/play/sight.h"
#include "game/cards/play/step.h"

/* What things are worth, a point of health being HEALTH. */
enum { HEALTH = 24, BLADE = 16, COIN = 4, CHEST = 10, SHIELD = 12, POISON = 10 };
enum {
    IN_STORE = 18,                 /* the worth of a point on a card that is still on the board */
    ON_THE_WAY = 1,                /* of a point of health after each move of a line */
    DEPTH = 4,                     /* the moves in a line */
    COMPOSED_DEPTH = 3,            /* the same where an ability multiplies the lines */
    POISON_HORIZON = 6,            /* the moves of poison that are feared */
    CAUTION = 20 * CHANCE_PERCENT, /* how much worse than average an unknown card is taken to be */
};

#define DEATH (-TOTAL_LIMIT * HEALTH)

/* An average card, a little worse for not being known. */
static struct card guess_card(const struct game *game)
{
    const struct cards_level *level = game->level;
    const int64_t difficulty = cards_difficulty(level, game->moves);
    const int64_t mean = level->value_base + cards_spread(level, difficulty) / 2;
    const int64_t balance = CHANCE_CERTAIN - 2 * cards_red_chance(level, difficulty) - CAUTION;
    return cards_guess(level, (int32_t)(mean * balance / CHANCE_CERTAIN));
}

/* A chest counts as a small green card, whatever it holds. */
static void shut_chest(const struct game *game, struct card *card)
{
    if (game_effect(game, *card) == CARDS_CHEST) {
        *card =
            cards_make(game->level, KIND_GREEN, (int32_t)((int64_t)card->value * CHEST / HEALTH));
    }
}

/* Wipes from a copy all that the player cannot see. */
static void blindfold(struct game *game)
{
    cards_blindfold(game, guess_card(game), KIND_GREEN);
    shut_chest(game, &game->next);
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        shut_chest(game, &game->cards[cell]);
    }
}

/* What the player holds. */
static int64_t standing(const struct game *game, int64_t highest_value)
{
    return game->health * HEALTH + game->blade * BLADE + game->coins * COIN +
           lesser(game->shields, WRITTEN_LIMIT) * highest_value * SHIELD +
           lesser(game->poison, POISON_HORIZON) * game->hero->rules.poison_effect * POISON;
}

/* What lies in store: sooner or later nearly every card is taken. */
static int64_t prospects(const struct game *game)
{
    int64_t sum = 0;
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        const enum cards_effect effect = game_effect(game, game->cards[cell]);
        const bool helps = effect == CARDS_HEAL || effect == CARDS_BLADE;
        sum += (helps - (effect == CARDS_HARM)) * (int64_t)game->cards[cell].value;
    }
    return sum * IN_STORE;
}

/* The worth of the best line: where it ends, and a little for staying well on the way. */
static int64_t explore(const struct game *game, int32_t depth, int64_t highest_value,
                       enum direction *choice)
{
    int64_t best = INT64_MIN;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct game after;
        if (!cards_try(game, way, &after)) {
            continue;
        }
        enum direction unused = DIRECTION_COUNT;
        int64_t worth = after.health * ON_THE_WAY;
        if (after.outcome != CARDS_PLAYING) {
            worth += (after.outcome == CARDS_WON ? -DEATH : DEATH) * depth;
        } else if (depth > 1) {
            worth += explore(&after, depth - 1, highest_value, &unused);
        } else {
            worth += standing(&after, highest_value) + prospects(&after);
        }
        if (worth > best) {
            best = worth;
            *choice = way;
        }
    }
    return best;
}

struct game_command cards_plan(const struct game *game)
{
    const struct cards_level *level = game->level;
    if (level->is_puzzle) {
        const struct solution solution = cards_solve(game, SOLVER_QUICK);
        if (solution.verdict != VERDICT_TOO_LARGE) {
            return (struct game_command){CARDS_MOVE, 1, {(int32_t)solution.first}};
        }
    }
    if (level->is_composed) {
        return game->parts.run.phase == CARDS_ON_BOARD ? cards_tactics_choose(game, COMPOSED_DEPTH)
                                                       : cards_shopper_choose(game, true);
    }
    struct game seen = *game;
    enum direction choice = DIRECTION_COUNT;
    blindfold(&seen);
    explore(&seen, DEPTH,
            level->value_base + cards_spread(level, cards_difficulty(level, game->moves)), &choice);
    return (struct game_command){CARDS_MOVE, 1, {(int32_t)choice}};
}

int64_t cards_par(const void *level, uint32_t seed)
{
    struct game game;
    const struct cards_level *data = level;
    if (data->par > 0 || !(data->is_puzzle || data->planner_par)) {
        return data->par;
    }
    cards_start(&game, level, seed, NULL);
    if (game.outcome != CARDS_PLAYING) {
        return 0;
    }
    if (game.level->is_puzzle) {
        return cards_solve(&game, SOLVER_QUICK).length;
    }
    for (int32_t i = 0; game.outcome == CARDS_PLAYING && i < BOT_MOVE_LIMIT; i++) {
        const struct game_command command = cards_plan(&game);
        cards_rules.apply(&game, &command, NULL);
    }
    return cards_counts_moves(data) && game.outcome != CARDS_WON ? 0 : cards_score(&game);
}
