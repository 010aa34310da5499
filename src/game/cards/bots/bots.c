#include "game/cards/bots/bots.h"

#include "game/cards/bots/planner.h"
#include "game/cards/bots/shopper.h"
#include "game/cards/bots/tactics.h"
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
        return value * game->hero->rules.poison_effect;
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

static bool choose_any_legal(const struct game *game, struct random *random,
                             struct game_command *command)
{
    struct game_commands legal = {0};
    cards_rules.list_legal(game, &legal);
    const bool has_any = legal.count > 0;
    if (has_any) {
        *command = legal.items[random_below(random, (int32_t)legal.count)];
    }
    commands_free(&legal);
    return has_any;
}

static bool is_playable(const struct game_command *command)
{
    return command->verb != CARDS_MOVE || command->arguments[0] != DIRECTION_COUNT;
}

static bool choose_any(const void *state, void *memory, struct random *random,
                       struct game_command *command)
{
    const struct game *game = state;
    (void)memory;
    return game->level->is_composed ? choose_any_legal(game, random, command)
                                    : choose_at_random(game, false, random, command);
}

static bool choose_greedily(const void *state, void *memory, struct random *random,
                            struct game_command *command)
{
    const struct game *game = state;
    (void)memory;
    if (!game->level->is_composed) {
        return choose_at_random(game, true, random, command);
    }
    *command = game->parts.run.phase == CARDS_ON_BOARD ? cards_tactics_choose(game, 1)
                                                       : cards_shopper_choose(game, true);
    return is_playable(command);
}

static bool choose_by_plan(const void *state, void *memory, struct random *random,
                           struct game_command *command)
{
    (void)memory;
    (void)random;
    *command = cards_plan(state);
    return is_playable(command);
}

static bool choose_without_buying(const void *state, void *memory, struct random *random,
                                  struct game_command *command)
{
    const struct game *game = state;
    if (game->parts.run.phase == CARDS_ON_BOARD) {
        return choose_by_plan(state, memory, random, command);
    }
    *command = cards_shopper_choose(game, false);
    return true;
}

const struct game_bot cards_bots[] = {
    {"random", 0, choose_any},
    {"greedy", 0, choose_greedily},
    {"planner", 0, choose_by_plan},
    {"miser", 0, choose_without_buying},
    {0},
};
