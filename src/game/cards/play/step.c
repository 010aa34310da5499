#include "game/cards/play/step.h"

#include "game/cards/play/deal.h"
#include "game/cards/play/effects.h"

enum { PURPOSE_DEAL = 1 };

static bool board_holds(const struct game *game, enum cards_effect effect)
{
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        if (game_effect(game, game->cards[cell]) == effect) {
            return true;
        }
    }
    return false;
}

static bool goal_is_met(const struct game *game)
{
    switch (game->level->goal) {
    case CARDS_GOAL_EXIT:
        return game->escaped;
    case CARDS_GOAL_HEALTH:
        return game->health >= game->level->goal_health;
    case CARDS_GOAL_CLEAR:
        return game->moves > 0 && !board_holds(game, CARDS_HARM);
    case CARDS_GOAL_COINS:
        return game->coins > 0 && !board_holds(game, CARDS_COINS);
    default:
        return false;
    }
}

static bool can_move(const struct game *game)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (game_target(game, way) >= 0) {
            return true;
        }
    }
    return false;
}

enum cards_outcome cards_judge(const struct game *game)
{
    const struct cards_level *level = game->level;
    if (game->health <= 0) {
        return CARDS_DEAD;
    }
    if (goal_is_met(game)) {
        return CARDS_WON;
    }
    if (level->move_limit > 0 && game->moves >= level->move_limit) {
        return CARDS_OUT_OF_MOVES;
    }
    return level->has_walls && !can_move(game) ? CARDS_STUCK : CARDS_PLAYING;
}

void cards_start(struct game *game, const struct cards_level *level, uint32_t seed)
{
    *game = (struct game){
        .level = level,
        .deal = random_stream(seed, PURPOSE_DEAL),
        .health = level->health,
        .hint = DIRECTION_COUNT,
    };
    cards_draw_board(game);
    cards_draw_next(game);
    game->outcome = cards_judge(game);
}

static void report_difficulty(const struct game *game, struct game_events *events)
{
    const int64_t difficulty = cards_difficulty(game->level, game->moves);
    if (!cards_is_puzzle(game->level) &&
        difficulty != cards_difficulty(game->level, game->moves - 1)) {
        events_add(events, (struct game_event){CARDS_HARDER, .total = difficulty});
    }
}

bool cards_step(struct game *game, enum direction way, struct game_events *events)
{
    const int32_t cell = game_target(game, way);
    if (cell < 0) {
        return false;
    }
    const int32_t left = game->player;
    const struct card taken = game->cards[cell];
    if (events != NULL) {
        cards_report(game, CARDS_TAKEN, cell, events);
        events_add(events,
                   (struct game_event){CARDS_MOVED, CARDS_PLAYER_ID, .from = game_point(game, left),
                                       .to = game_point(game, cell)});
    }
    game->cards[cell] = game->cards[left];
    game->player = cell;
    game->moves = lesser(game->moves + 1, TOTAL_LIMIT);
    game->hint = DIRECTION_COUNT;
    cards_take(game, taken, cell, events);
    if (game->health > 0) {
        cards_age(game, left, events);
    }
    game->cards[left] = game->next;
    if (events != NULL) {
        cards_report(game, CARDS_DEALT, left, events);
        report_difficulty(game, events);
    }
    cards_draw_next(game);
    game->outcome = cards_judge(game);
    return true;
}

bool cards_try(const struct game *game, enum direction way, struct game *after)
{
    if (game_target(game, way) < 0) {
        return false;
    }
    game_copy(after, game);
    return cards_step(after, way, NULL);
}

int64_t cards_score(const struct game *game)
{
    if (cards_is_puzzle(game->level)) {
        return game->moves;
    }
    return lesser(cards_points(game->level, game->moves) + game->coins, TOTAL_LIMIT);
}
