#include "game/cards/bots/bots.h"

#include "game/cards/bots/planner.h"
#include "game/cards/play/deal.h"

static bool move_command(enum direction direction, struct game_command *command)
{
    *command = (struct game_command){CARDS_MOVE, 1, {(int32_t)direction}};
    return direction != DIRECTION_COUNT;
}

/* What a card seems worth at a glance, in points of health. */
static int64_t appeal(const struct game *game, struct card card)
{
    const int64_t value = card.value;
    const int64_t shielded = game->shields > 0 ? 0 : 1;
    switch (game_effect(game, card)) {
    case CARDS_HARM:
        return -(value - lesser(game->blade, value)) * shielded;
    case CARDS_BOMB:
        return -value * shielded;
    case CARDS_POISON:
        return value * game->level->hero.poison_effect;
    case CARDS_BLADE:
        return value - game->blade;
    case CARDS_SHIELD:
        return value *
               (1 + cards_spread(game->level, cards_difficulty(game->level, game->moves)) / 2);
    case CARDS_COINS:
        return game->level->goal == CARDS_GOAL_COINS ? VALUE_LIMIT : 1;
    case CARDS_EXIT:
        return VALUE_LIMIT;
    default:
        return value;
    }
}

/* Any move, or with `is_greedy` any of those that seem best. */
static bool choose_at_random(const struct game *game, bool is_greedy, struct random *random,
                             struct game_command *command)
{
    enum direction ways[DIRECTION_COUNT];
    int32_t count = 0;
    int64_t best = INT64_MIN;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const int32_t cell = game_target(game, way);
        if (cell < 0) {
            continue;
        }
        const int64_t worth = is_greedy ? appeal(game, game->cards[cell]) : 0;
        if (worth > best) {
            best = worth;
            count = 0;
        }
        ways[count] = way;
        count += worth == best;
    }
    return count > 0 && move_command(ways[random_below(random, count)], command);
}

static bool choose_any(const void *state, void *memory, struct random *random,
                       struct game_command *command)
{
    (void)memory;
    return choose_at_random(state, false, random, command);
}

static bool choose_greedily(const void *state, void *memory, struct random *random,
                            struct game_command *command)
{
    (void)memory;
    return choose_at_random(state, true, random, command);
}

static bool choose_by_plan(const void *state, void *memory, struct random *random,
                           struct game_command *command)
{
    (void)memory;
    (void)random;
    return move_command(cards_plan(state), command);
}

const struct game_bot cards_bots[] = {
    {"random", 0, choose_any},
    {"greedy", 0, choose_greedily},
    {"planner", 0, choose_by_plan},
    {0},
};
