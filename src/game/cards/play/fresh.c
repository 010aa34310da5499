#include "game/cards/play/fresh.h"

#include "game/cards/play/move.h"
#include "game/cards/play/step.h"

enum { STEP_BUDGET = 20000000, COST_OF_A_BOARD = 20, SPOILT = 2 };

struct count {
    int32_t wins; /* in exactly par moves; SPOILT after a shorter one */
    int32_t budget;
};

/* The moves that a goal needs at the least, where only taking a card removes it. */
static int32_t least_moves(const struct game *game)
{
    const struct cards_level *level = game->level;
    const enum cards_effect wanted = level->goal == CARDS_GOAL_CLEAR ? CARDS_HARM : CARDS_COINS;
    int32_t count = 0;
    if (level->has_bombs || level->is_composed ||
        (level->goal != CARDS_GOAL_CLEAR && level->goal != CARDS_GOAL_COINS)) {
        return 1;
    }
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        count += game_effect(game, game->cards[cell]) == wanted;
    }
    return count;
}

static void count_wins(const struct game *game, struct count *count)
{
    const int32_t par = game->level->par;
    for (enum direction way = 0; way < DIRECTION_COUNT && count->wins < SPOILT; way++) {
        struct game after;
        if (!cards_try(game, way, &after)) {
            continue;
        }
        if (--count->budget < 0 || (after.outcome == CARDS_WON && after.moves < par)) {
            count->wins = SPOILT;
        } else if (after.outcome == CARDS_WON) {
            count->wins++;
        } else if (after.outcome == CARDS_PLAYING && after.moves + least_moves(&after) <= par) {
            count_wins(&after, count);
        }
    }
}

static void shuffle(struct game *game)
{
    for (int32_t cell = game_cells(game) - 1; cell >= 0; cell--) {
        const int32_t other = random_below(&game->deal, cell + 1);
        const struct card card = game->cards[other];
        game->cards[other] = game->cards[cell];
        game->cards[cell] = card;
        game->player = card.kind == KIND_PLAYER ? cell : game->player;
    }
}

bool cards_fresh_make(struct game *game)
{
    const struct game blank = *game;
    struct count count = {0, STEP_BUDGET};
    while (count.wins != 1 && count.budget > 0) {
        const struct random deal = game->deal;
        *game = blank;
        game->deal = deal;
        cards_lay_out(game);
        shuffle(game);
        count = (struct count){0, count.budget - COST_OF_A_BOARD};
        if (cards_judge(game) == CARDS_PLAYING) {
            count_wins(game, &count);
        }
    }
    return count.wins == 1;
}
