#include "game/cards/play/step.h"

#include "game/cards/play/deal.h"
#include "game/cards/play/fresh.h"
#include "game/cards/play/move.h"
#include "game/cards/run/act.h"
#include "game/cards/run/profile.h"
#include "game/cards/run/shop.h"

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
    case CARDS_GOAL_BOSS:
        return game->escaped;
    case CARDS_GOAL_HEALTH:
        return game->health >= game->level->goal_health;
    case CARDS_GOAL_CLEAR:
        return game->moves > 0 && !board_holds(game, CARDS_HARM);
    case CARDS_GOAL_COINS:
        return game->coins > 0 && !board_holds(game, CARDS_COINS);
    case CARDS_GOAL_SURVIVE:
        return game->moves >= game->level->move_limit;
    default:
        return cards_is_adventure(game->level) && game->escaped;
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

void cards_prepare(struct game *game, const struct cards_level *level,
                   const struct profile *profile)
{
    *game = (struct game){
        .level = level,
        .hero = &level->kinds[cards_profile_hero(level, profile)],
        .max_health = level->max_health,
        .hint = DIRECTION_COUNT,
        .parts.way = DIRECTION_COUNT,
    };
    game->health = game->hero->health > 0 ? game->hero->health : level->health;
    if (game->hero->health > 0 && level->max_health > 0) {
        game->max_health = game->health;
    }
}

void cards_start(struct game *game, const struct cards_level *level, uint32_t seed,
                 const struct profile *profile)
{
    cards_prepare(game, level, profile);
    game->deal = random_stream(seed, PURPOSE_DEAL);
    game->coins = level->coins;
    game->parts.charge = game->hero->seen.charge;
    if (cards_is_adventure(level)) {
        cards_run_begin(game, seed, profile);
    } else if (level->is_fresh) {
        cards_fresh_make(game);
    } else {
        cards_lay_out(game);
    }
    game->outcome = cards_judge(game);
}

void cards_conclude(struct turn *turn)
{
    struct game *game = turn->game;
    /* Whatever follows a chest may hang on its prize, as a relic that needs a blade does. */
    const size_t first_secret = turn->has_opened ? turn->opened_at : SIZE_MAX;
    game->hint = DIRECTION_COUNT;
    if (game->level->is_composed) {
        game->parts.has_advice = false;
    }
    if (cards_is_adventure(game->level) && game->health > 0) {
        if (game->escaped && !game->blind) {
            cards_act_end(turn);
        } else if (turn->opens_shop && !game->escaped) {
            cards_shop_open(turn);
        }
    }
    if (game->level->is_composed) {
        cards_hide(turn, first_secret);
    }
    game->outcome = cards_judge(game);
}

bool cards_step(struct game *game, enum direction way, struct game_events *events)
{
    const int32_t cell = game_target(game, way);
    if (cell < 0) {
        return false;
    }
    struct turn turn = turn_begin(game, way, events);
    cards_move(&turn, cell);
    cards_conclude(&turn);
    return true;
}

bool cards_is_ready(const struct game *game)
{
    return game->hero->seen.charge > 0 && game->parts.charge == game->hero->seen.charge;
}

bool cards_use(struct game *game, enum direction way, struct game_events *events)
{
    const bool is_aimed = game->hero->seen.is_aimed;
    struct turn turn = turn_begin(game, is_aimed ? way : game->parts.way, events);
    turn_report(&turn, (struct game_event){CARDS_USED, .kind = game->hero->id});
    game->parts.charge = 0;
    const uint64_t before = cards_position_hash(game);
    cards_fire_owner(&turn, 0, ON_ABILITY, (struct occasion){.at = NO_CELL});
    if (turn.leap == NO_CELL && cards_position_hash(game) == before) {
        return false;
    }
    cards_announce(&turn, ON_USE, 0);
    if (turn.leap != NO_CELL && !turn_is_over(&turn)) {
        cards_move(&turn, turn.leap);
    }
    cards_conclude(&turn);
    return true;
}

bool cards_try_use(const struct game *game, enum direction way, struct game *after)
{
    if (!cards_is_ready(game)) {
        return false;
    }
    game_copy(after, game);
    return cards_use(after, way, NULL);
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
    if (cards_is_adventure(game->level)) {
        return cards_run_score(game);
    }
    if (cards_counts_moves(game->level)) {
        return game->moves;
    }
    return lesser(cards_points(game->level, game->moves) + game->coins, TOTAL_LIMIT);
}
