/* The conditions of triggers, and the words that stand for numbers. */
#include "game/cards/play/vocabulary.h"

enum trait {
    ARMED,
    SHIELDED,
    POISONED,
    FULL,
    UNHURT,
    STRAIGHT,
    CORNER,
    NEAR,
    GOOD,
    BOSS,
};

enum { COINS_TO_WEALTH = 5 };

bool cards_is_good(const struct game *game, struct card card)
{
    const struct cards_kind *kind = &game_kind(game, card)->seen;
    const enum cards_effect sort = kind->effect;
    return sort == CARDS_HEAL || sort == CARDS_BLADE || sort == CARDS_SHIELD ||
           sort == CARDS_COINS || sort == CARDS_CHEST || (sort == CARDS_NOTHING && kind->price > 0);
}

static bool is_corner(const struct game *game, int32_t cell)
{
    const struct point at = game_point(game, cell);
    return at.x % (game->level->width - 1) == 0 && at.y % (game->level->height - 1) == 0;
}

static bool has_trait(const struct turn *turn, const struct occasion *occasion, int64_t trait)
{
    const struct game *game = turn->game;
    switch ((enum trait)trait) {
    case ARMED:
        return game->blade > 0;
    case SHIELDED:
        return game->shields > 0;
    case POISONED:
        return game->poison > 0;
    case FULL:
        return game->health == game->max_health;
    case UNHURT:
        return !turn->has_hurt;
    case STRAIGHT:
        return turn->way == game->parts.way && turn->way != DIRECTION_COUNT;
    case CORNER:
        return is_corner(game, game->player);
    case NEAR:
        return cards_distance(game, occasion->here, game->player) == 1;
    case GOOD:
        return cards_is_good(game, occasion->card);
    default:
        return game_is_boss(game, occasion->card);
    }
}

static bool is_of_sort(const struct turn *turn, const struct occasion *occasion, int64_t sort)
{
    return game_effect(turn->game, occasion->card) == (enum cards_effect)sort;
}

static bool is_of_kind(const struct turn *turn, const struct occasion *occasion, int64_t kind)
{
    (void)turn;
    return occasion->card.kind == kind;
}

static bool is_over(const struct turn *turn, const struct occasion *occasion, int64_t amount)
{
    (void)turn;
    return occasion->card.value > amount;
}

static bool is_below(const struct turn *turn, const struct occasion *occasion, int64_t amount)
{
    (void)occasion;
    return turn->game->health < amount;
}

static bool is_rich(const struct turn *turn, const struct occasion *occasion, int64_t amount)
{
    (void)occasion;
    return turn->game->coins >= amount;
}

const struct condition_word cards_conditions[] = {
    {{"armed", .kind = ARMED}, has_trait},
    {{"shielded", .kind = SHIELDED}, has_trait},
    {{"poisoned", .kind = POISONED}, has_trait},
    {{"full", .kind = FULL}, has_trait},
    {{"unhurt", .kind = UNHURT}, has_trait},
    {{"straight", .kind = STRAIGHT}, has_trait},
    {{"corner", .kind = CORNER}, has_trait},
    {{"near", .needs = GIVEN_SELF, .kind = NEAR}, has_trait},
    {{"good", .needs = GIVEN_CARD, .kind = GOOD}, has_trait},
    {{"boss", .needs = GIVEN_CARD, .kind = BOSS}, has_trait},
    {{"heart", .needs = GIVEN_CARD, .kind = CARDS_HEAL}, is_of_sort},
    {{"monster", .needs = GIVEN_CARD, .kind = CARDS_HARM}, is_of_sort},
    {{"weapon", .needs = GIVEN_CARD, .kind = CARDS_BLADE}, is_of_sort},
    {{"potion", .needs = GIVEN_CARD, .kind = CARDS_POISON}, is_of_sort},
    {{"treasure", .needs = GIVEN_CARD, .kind = CARDS_COINS}, is_of_sort},
    {{"bomb", .needs = GIVEN_CARD, .kind = CARDS_BOMB}, is_of_sort},
    {{"is", NULL, TRIGGER_ID, GIVEN_CARD}, is_of_kind},
    {{"over", NULL, TRIGGER_NUMBER, GIVEN_CARD}, is_over},
    {{"below", NULL, TRIGGER_NUMBER}, is_below},
    {{"rich", NULL, TRIGGER_NUMBER}, is_rich},
    {{0}},
};

/* Defines the function of a quantity. */
#define QUANTITY(name, expression)                                                                 \
    static int64_t name(const struct turn *turn, const struct occasion *occasion)                  \
    {                                                                                              \
        (void)turn;                                                                                \
        (void)occasion;                                                                            \
        return (expression);                                                                       \
    }

QUANTITY(measure_value, occasion->card.value)
QUANTITY(measure_half, (occasion->card.value + 1) / 2)
QUANTITY(measure_amount, occasion->amount)
QUANTITY(measure_blade, turn->game->blade)
QUANTITY(measure_shields, turn->game->shields)
QUANTITY(measure_dose, turn->game->poison)
QUANTITY(measure_wealth, turn->game->coins / COINS_TO_WEALTH)

const struct quantity_word cards_quantities[] = {
    {{"value", .needs = GIVEN_CARD}, measure_value},
    {{"half", .needs = GIVEN_CARD}, measure_half},
    {{"amount", .needs = GIVEN_AMOUNT}, measure_amount},
    {{"blade"}, measure_blade},
    {{"shields"}, measure_shields},
    {{"dose"}, measure_dose},
    {{"wealth"}, measure_wealth},
    {{0}},
};
