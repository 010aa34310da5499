/* One move, from taking the card to judging the game. */
#include "game/cards/game.h"

void cards_report(const struct game *game, enum cards_event type, int32_t cell,
                  struct game_events *events)
{
    if (events == NULL) {
        return;
    }
    const struct card card = game->cards[cell];
    events_add(events, (struct game_event){
                           .type = (int32_t)type,
                           .id = card.id,
                           .to = game_point(game, cell),
                           .amount = card.value,
                           .kind = game_kind(game, card)->id,
                           .secret = type == CARDS_DEALT && !game->level->show_next,
                       });
}

static bool board_holds(const struct game *game, enum cards_effect effect)
{
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        if (game_kind(game, game->cards[cell])->seen.effect == effect) {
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

static void report_difficulty(const struct game *game, struct game_events *events)
{
    const int64_t difficulty = cards_difficulty(game->level, game->moves);
    if (game->level->goal == CARDS_GOAL_NONE &&
        difficulty != cards_difficulty(game->level, game->moves - 1)) {
        events_add(events, (struct game_event){CARDS_HARDER, .total = difficulty});
    }
}

void cards_step(struct game *game, int32_t cell, struct game_events *events)
{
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
}

int64_t cards_score(const struct game *game)
{
    if (game->level->goal != CARDS_GOAL_NONE) {
        return game->moves;
    }
    return lesser(cards_points(game->level, game->moves) + game->coins, TOTAL_LIMIT);
}

uint64_t cards_position_hash(const struct game *game)
{
    const int64_t totals[] = {game->health, game->blade, game->shields, game->poison, game->coins};
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof totals / sizeof totals[0]; i++) {
        hash = random_mix(hash, totals[i]);
    }
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        const struct card card = game->cards[cell];
        hash = random_mix(hash, ((int64_t)card.value * KIND_LIMIT + card.kind) * (FUSE_LIMIT + 1) +
                                    card.fuse);
    }
    return hash;
}
