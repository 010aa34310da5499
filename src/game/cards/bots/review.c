/* Looking back on a game, with the hindsight of the cards that were really dealt. */
#include "game/cards/bots/solver.h"
#include "game/cards/play/step.h"
#include "game/memory.h"

#include <stdlib.h>

enum { REPRIEVE = 5, LOOK_BACK = 24, STEP_BUDGET = 150000 };

/* The positions before the last moves, each at its number of moves modulo LOOK_BACK. */
struct trail {
    struct game before[LOOK_BACK];
    enum direction played[LOOK_BACK];
};

/* The first move of a way to be alive after move `until`, other than `barred`. */
static enum direction way_to_last(const struct game *game, int64_t until, enum direction barred,
                                  int32_t *budget)
{
    for (enum direction way = 0; *budget > 0 && way < DIRECTION_COUNT; way++) {
        struct game after;
        if (way == barred || !cards_try(game, way, &after)) {
            continue;
        }
        --*budget;
        if (after.outcome == CARDS_OUT_OF_MOVES || after.outcome == CARDS_WON ||
            (after.outcome == CARDS_PLAYING &&
             (after.moves >= until ||
              way_to_last(&after, until, DIRECTION_COUNT, budget) != DIRECTION_COUNT))) {
            return way;
        }
    }
    return DIRECTION_COUNT;
}

static void find_turning_point(const struct trail *trail, int64_t moves, int32_t reprieve,
                               struct cards_review *review)
{
    int32_t budget = STEP_BUDGET;
    for (int64_t move = moves; move > 0 && move > moves - LOOK_BACK && budget > 0; move--) {
        const struct game *game = &trail->before[(move - 1) % LOOK_BACK];
        const enum direction played = trail->played[(move - 1) % LOOK_BACK];
        enum direction better = DIRECTION_COUNT;
        if (!game->level->is_puzzle) {
            better = way_to_last(game, moves + reprieve, played, &budget);
        } else {
            const struct solution solution = cards_solve(game, SOLVER_QUICK);
            better = solution.first;
            budget = solution.verdict == VERDICT_TOO_LARGE ? 0 : budget;
        }
        if (better != DIRECTION_COUNT) {
            review->turning_point = (size_t)move;
            review->played = played;
            review->better = better;
            return;
        }
    }
}

/* Stops at a move that cannot be made, since a loaded game's log may have been edited. */
static void play_again(struct game *game, const struct game_commands *moves, struct trail *trail,
                       struct cards_review *review)
{
    review->health[review->count++] = game->health;
    for (size_t i = 0; i < moves->count && game->outcome == CARDS_PLAYING; i++) {
        const struct game_command *command = &moves->items[i];
        const int64_t before = game->moves;
        if (command->verb == CARDS_HINT) {
            continue;
        }
        game_copy(&trail->before[before % LOOK_BACK], game);
        trail->played[before % LOOK_BACK] = (enum direction)command->arguments[0];
        if (cards_rules.apply(game, command, NULL) != NULL) {
            return;
        }
        review->count += game->moves > before;
        review->health[review->count - 1] = game->health;
    }
}

struct cards_review cards_review(const struct session *session)
{
    const struct game *now = session_state(session);
    const struct game_commands *moves = session_moves(session);
    struct cards_review review = {.played = DIRECTION_COUNT, .better = DIRECTION_COUNT};
    review.health = memory_allocate(moves == NULL ? 1 : moves->count + 1, sizeof *review.health);
    if (moves == NULL) {
        review.health[review.count++] = now->health;
        return review;
    }
    struct game game;
    struct trail *trail = memory_allocate(1, sizeof *trail);
    cards_start(&game, now->level, session_origin(session)->seed, session_origin(session)->profile);
    play_again(&game, moves, trail, &review);
    const bool ran_its_course = game.outcome == CARDS_OUT_OF_MOVES && !game.level->is_puzzle;
    /* The search knows only moves, so it would misjudge a game with shops or an ability. */
    const bool has_only_moves = !cards_is_adventure(game.level) && game.hero->seen.charge == 0;
    if (game.outcome != CARDS_PLAYING && game.outcome != CARDS_WON && !ran_its_course &&
        has_only_moves) {
        find_turning_point(trail, game.moves, REPRIEVE, &review);
        if (review.turning_point == 0 && !game.level->is_puzzle) {
            find_turning_point(trail, game.moves, 0, &review);
        }
    }
    free(trail);
    return review;
}

void cards_review_free(struct cards_review *review)
{
    free(review->health);
    *review = (struct cards_review){0};
}
