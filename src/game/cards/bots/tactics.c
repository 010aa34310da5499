#include "game/cards/bots/tactics.h"

#include "game/cards/play/sight.h"
#include "game/cards/play/step.h"

/* What things are worth, a point of health being HEALTH. */
enum {
    HEALTH = 24,
    SCARCE_HEALTH = 12, /* more for each of the first SCARCITY points */
    SCARCITY = 8,
    HEALTH_CAP = 20,
    BLADE = 18,
    SHIELD = 80,
    POISON = 14,
    POISON_HORIZON = 8,
    COIN = 14,
    FULL_CHARGE = 60,
    DOUBLING = 60,
    BOSS = 34,     /* a point off its number */
    BOSS_STEP = 5, /* each step that lies before it */
    SHOP_STEP = 10,
    SHOPPING = 12, /* a coin that is brought to a shop, beyond the first few */
    FEW_COINS = 8,
    MANY_COINS = 24,
    IN_STORE = 45,   /* the percentage of its worth that a card has while it is on the board */
    ON_THE_WAY = 1,  /* a point of health after each move of a line */
    WARE_PRICE = 10, /* a coin of the price of a card whose sort tells nothing */
    VICTORY = 600,
};

#define DEATH (-TOTAL_LIMIT * HEALTH * 4)

int64_t cards_tactics_appraise(const struct game *game, const struct cards_kind *kind,
                               int64_t value)
{
    switch (kind->effect) {
    case CARDS_HEAL:
        return value * HEALTH;
    case CARDS_HARM:
        return -value * HEALTH;
    case CARDS_BLADE:
    case CARDS_CHEST:
        return value * BLADE;
    case CARDS_SHIELD:
        return value * SHIELD;
    case CARDS_POISON:
        return value * game->hero->rules.poison_effect * POISON;
    case CARDS_COINS:
        return value * COIN;
    default:
        return (int64_t)kind->price * WARE_PRICE;
    }
}

/* Coins are worth nothing once no shop is left to spend them in. */
static int64_t coin_worth(const struct game *game)
{
    return game_is_last_act(game) && game->parts.run.stage == STAGE_BOSS ? 0 : COIN;
}

static int64_t standing(const struct game *game)
{
    const struct hero *rules = &game->hero->rules;
    const int32_t full = game->hero->seen.charge;
    const int64_t blade = game->blade * BLADE;
    return game->health * HEALTH + lesser(game->health, SCARCITY) * SCARCE_HEALTH +
           game->max_health * HEALTH_CAP + blade +
           (rules->blade_wear < CHANCE_CERTAIN) * blade / 2 +
           lesser(game->shields, WRITTEN_LIMIT) * SHIELD +
           lesser(game->poison, POISON_HORIZON) * rules->poison_effect * POISON +
           (full > 0 ? game->parts.charge * FULL_CHARGE / full : 0) +
           game->parts.is_doubling * DOUBLING;
}

static int64_t prospects(const struct game *game)
{
    const int64_t spare = lesser(game->coins, MANY_COINS) - FEW_COINS;
    int64_t sum = 0;
    int64_t worth = (int64_t)game->parts.run.boss_full * BOSS;
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        const struct card card = game->cards[cell];
        if (game_is_boss(game, card)) {
            worth -=
                (int64_t)card.value * BOSS + cards_distance(game, cell, game->player) * BOSS_STEP;
        } else if (card.kind == game->level->merchant && card.kind != KIND_PLAYER && spare > 0) {
            worth -= (int64_t)cards_distance(game, cell, game->player) * SHOP_STEP;
        } else {
            sum += cards_tactics_appraise(game, &game_kind(game, card)->seen, card.value);
        }
    }
    return worth + sum * IN_STORE / 100;
}

/* `coin` is what one was worth at the root, so that all lines count them alike. */
static int64_t explore(int64_t coin, struct game *game, int32_t depth);

static int64_t best_move(int64_t coin, const struct game *game, int32_t depth)
{
    int64_t best = INT64_MIN / 2;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct game after;
        const int64_t worth =
            cards_try(game, way, &after) ? explore(coin, &after, depth - 1) : INT64_MIN;
        best = worth > best ? worth : best;
    }
    return best;
}

/* The worth of the best line from a position, with `depth` moves to go. */
static int64_t explore(int64_t coin, struct game *game, int32_t depth)
{
    int64_t worth = game->health * ON_THE_WAY;
    if (game->outcome != CARDS_PLAYING && game->outcome != CARDS_WON) {
        return DEATH * (depth + 1);
    }
    if (game->parts.run.phase != CARDS_ON_BOARD) {
        game->parts.run.phase = CARDS_ON_BOARD;
        worth += (lesser(game->coins, MANY_COINS) - FEW_COINS) * SHOPPING + depth;
    }
    if (game->outcome == CARDS_WON && !game_has_next_act(game)) {
        return -DEATH * (depth + 1);
    }
    if (game->outcome == CARDS_WON) {
        return worth + VICTORY + (int64_t)game->parts.run.boss_full * BOSS + standing(game) +
               game->coins * coin + depth * game->health * ON_THE_WAY;
    }
    return worth + (depth > 0 ? best_move(coin, game, depth)
                              : standing(game) + game->coins * coin + prospects(game));
}

/* An unknown card is taken for a heart or a monster as good as the average of those it may be. */
static struct card guess_card(const struct game *game)
{
    const struct run *run = &game->parts.run;
    int64_t sum = -HEALTH;
    int32_t count = 1;
    for (int32_t i = 0; i < run->deck_count; i++) {
        const struct deck_card card = run->deck[i];
        if (!card.is_dealt) {
            sum += cards_tactics_appraise(game, &game->level->kinds[card.kind].seen, card.value);
            count++;
        }
    }
    return cards_guess(game->level, (int32_t)(sum / count / HEALTH) - 1);
}

/* Steps come before uses of the ability, and the first of equals is chosen. */
struct game_command cards_tactics_choose(const struct game *game, int32_t depth)
{
    const int64_t coin = coin_worth(game);
    const bool is_aimed = game->hero->seen.is_aimed;
    struct game seen = *game;
    cards_blindfold(&seen, guess_card(game), KIND_GREEN);
    struct game_command choice = {CARDS_MOVE, 1, {DIRECTION_COUNT}};
    int64_t best = INT64_MIN;
    for (int32_t i = 0; i < DIRECTION_COUNT + (is_aimed ? DIRECTION_COUNT : 1); i++) {
        const int32_t way = i % DIRECTION_COUNT;
        const bool is_use = i >= DIRECTION_COUNT;
        struct game after;
        if (!(is_use ? cards_try_use : cards_try)(&seen, (enum direction)way, &after)) {
            continue;
        }
        const int64_t worth = explore(coin, &after, depth - (int32_t)(after.moves - seen.moves));
        if (worth > best) {
            best = worth;
            choice =
                (struct game_command){is_use ? CARDS_USE : CARDS_MOVE, !is_use || is_aimed, {way}};
        }
    }
    return choice;
}
