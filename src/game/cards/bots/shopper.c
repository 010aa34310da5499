/* A price is the designer's word on what a ware is worth, and the shopper takes it. */
#include "game/cards/bots/shopper.h"

#include "game/cards/bots/tactics.h"

/* How much each deed is wanted. A ware adds its price. */
enum { LEAVE = 1, SOME_HEALTH = 20, CARD = 40, DISCARD = 60, RELIC = 100, NEEDED_HEALTH = 2000 };
enum { WORTH_DISCARDING = -70, KEPT_FOR_GOOD = 2, SAVINGS = 6, LOW_HEALTH_PERCENT = 40 };

/* What it gains to be rid of a card. One of the player's own would be met in later acts too. */
static int64_t relief(const struct game *game, size_t index)
{
    struct cards_stack stack;
    if (!cards_stack(game, index, &stack)) {
        return INT64_MIN;
    }
    return -cards_tactics_appraise(game, stack.kind, stack.value) *
           (stack.is_of_act || game_is_last_act(game) ? 1 : KEPT_FOR_GOOD);
}

/* Whether discarding would end in a discard, so that the shopper cannot go in and out for ever. */
static bool has_junk(const struct game *game)
{
    struct game discarding = *game;
    struct cards_option option;
    discarding.parts.run.phase = CARDS_DISCARDING;
    for (int32_t number = 1; cards_option(&discarding, number, &option); number++) {
        if (option.refusal == NULL && relief(game, (size_t)number - 1) >= -WORTH_DISCARDING) {
            return true;
        }
    }
    return false;
}

/* Coins are of no use after the last shop, so there health comes before a discard. */
static int64_t appeal_of_health(const struct game *game, int64_t amount, bool is_last_shop)
{
    if (game->health * 100 <= game->max_health * LOW_HEALTH_PERCENT) {
        return NEEDED_HEALTH;
    }
    if (is_last_shop) {
        return DISCARD + 1;
    }
    return game->max_health - game->health >= amount ? SOME_HEALTH : 0;
}

/* A hint is a stored command, so levels that do not ask otherwise keep their thrifty advice. */
static int64_t appeal_of_card(const struct game *game, const struct cards_option *option,
                              bool can_spare)
{
    if (cards_tactics_appraise(game, option->kind, option->value) <= 0) {
        return 0;
    }
    if (game->level->planner_buys_cards) {
        return RELIC + option->price;
    }
    return can_spare ? CARD + option->price : 0;
}

static int64_t appeal(const struct game *game, int32_t number, const struct cards_option *option)
{
    const bool is_last_shop = game_is_last_act(game) && game->parts.run.stage != STAGE_OPENING;
    const bool can_spare = is_last_shop || game->coins - option->price >= SAVINGS;
    switch (option->deed) {
    case CARDS_BUY_RELIC:
        return RELIC + option->price;
    case CARDS_BUY_CARD:
        return appeal_of_card(game, option, can_spare);
    case CARDS_BUY_HEALTH:
        return appeal_of_health(game, option->value, is_last_shop);
    case CARDS_BUY_DISCARD:
        return can_spare && has_junk(game) ? DISCARD : 0;
    case CARDS_DISCARD:
        return relief(game, (size_t)number - 1);
    default:
        return option->deed == CARDS_LEAVE ? LEAVE : 0;
    }
}

struct game_command cards_shopper_choose(const struct game *game, bool buys)
{
    struct game_command choice = {CARDS_CHOOSE, 1};
    struct cards_option option;
    int64_t best = 0;
    for (int32_t number = 1; cards_option(game, number, &option); number++) {
        const bool is_possible = option.refusal == NULL && (buys || option.deed == CARDS_LEAVE);
        const int64_t worth = is_possible ? appeal(game, number, &option) : 0;
        if (worth > best) {
            best = worth;
            choice.arguments[0] = number;
        }
    }
    return choice;
}
