#include "game/cards/run/shop.h"

#include "game/cards/effects/player.h"
#include "game/cards/play/step.h"
#include "game/cards/run/deck.h"
#include "game/memory.h"

enum { LEAST_KEPT = 4 }; /* cards that do not leave with the act */

static const struct game_refusal sold = {"sold", GAME_TEXT("That is sold.")};
static const struct game_refusal too_dear = {"too_dear", GAME_TEXT("You have too few coins.")};
static const struct game_refusal no_room = {"no_room", GAME_TEXT("You have no room for that.")};
static const struct game_refusal unhurt = {"unhurt", GAME_TEXT("Your health is full.")};
static const struct game_refusal too_thin = {"too_thin",
                                             GAME_TEXT("Your own cards cannot be any fewer.")};

static int32_t count_relics(const struct game *game, const struct kind *like)
{
    int32_t count = 0;
    for (int32_t i = 0; i < game->parts.owner_count; i++) {
        const struct kind *kind = &game->level->kinds[game->parts.owners[i].kind];
        count += like == NULL ? kind->seen.role == CARDS_ROLE_RELIC : kind == like;
    }
    return count;
}

static bool can_offer(const struct game *game, int32_t index, enum cards_role role)
{
    const struct run *run = &game->parts.run;
    const struct kind *kind = &game->level->kinds[index];
    bool can = kind->seen.role == role && kind->seen.price > 0 && kind->is_dealt &&
               run->wins >= kind->wins_needed && run->bosses >= kind->bosses_needed &&
               count_relics(game, kind) == 0;
    for (size_t i = 0; can && i < COUNT_OF(run->wares); i++) {
        can = run->wares[i].kind != index;
    }
    return can;
}

static uint16_t draw_ware(struct game *game, enum cards_role role)
{
    int32_t count = 0;
    for (int32_t i = 0; i < game->level->total_count; i++) {
        count += can_offer(game, i, role);
    }
    int32_t skipped = count > 0 ? random_below(&game->parts.run.shop, count) : 0;
    for (int32_t i = 0; i < game->level->total_count; i++) {
        if (can_offer(game, i, role) && skipped-- == 0) {
            return (uint16_t)i;
        }
    }
    return KIND_PLAYER;
}

static void stock(struct game *game)
{
    struct run *run = &game->parts.run;
    memset(run->wares, 0, sizeof run->wares);
    for (size_t i = 0; i < COUNT_OF(run->wares); i++) {
        run->wares[i].kind = draw_ware(game, i < SHELF ? CARDS_ROLE_RELIC : CARDS_ROLE_CARD);
    }
}

void cards_shop_open(struct turn *turn)
{
    struct game *game = turn->game;
    game->parts.run.phase = CARDS_IN_SHOP;
    game->parts.run.has_discarded = false;
    if (!game->blind) {
        stock(game);
    }
    turn_report(turn, (struct game_event){CARDS_SHOP_OPENED});
}

static struct cards_option offer_ware(const struct game *game, struct ware ware)
{
    const struct kind *kind = &game->level->kinds[ware.kind];
    const bool is_relic = kind->seen.role == CARDS_ROLE_RELIC;
    const bool is_full = is_relic ? count_relics(game, NULL) == RELIC_LIMIT
                                  : game->parts.run.deck_count == PILE_LIMIT;
    return (struct cards_option){is_relic ? CARDS_BUY_RELIC : CARDS_BUY_CARD,
                                 &kind->seen,
                                 cards_deck_stock(kind),
                                 kind->seen.price,
                                 ware.is_sold,
                                 is_full ? &no_room : NULL};
}

/* `*place` becomes that of a ware. */
static bool offer_in_shop(const struct game *game, int32_t index, struct cards_option *option,
                          int32_t *place)
{
    const struct cards_level *level = game->level;
    const struct run *run = &game->parts.run;
    for (*place = 0; *place < 2 * SHELF; ++*place) {
        if (run->wares[*place].kind != KIND_PLAYER && index-- == 0) {
            *option = offer_ware(game, run->wares[*place]);
            return true;
        }
    }
    const struct cards_option services[] = {
        {CARDS_BUY_HEALTH, NULL, level->shop_health, level->health_price,
         .refusal = game->health == game->max_health ? &unhurt : NULL},
        {CARDS_BUY_DISCARD, .price = level->discard_price, .is_sold = run->has_discarded},
        {CARDS_BUY_STOCK, .price = level->restock_price},
        {CARDS_LEAVE},
    };
    if ((size_t)index < COUNT_OF(services)) {
        *option = services[index];
    }
    return (size_t)index < COUNT_OF(services);
}

/* `*place` becomes that of a card in the deck. */
static bool offer_discard(const struct game *game, int32_t index, struct cards_option *option,
                          int32_t *place)
{
    const struct run *run = &game->parts.run;
    struct cards_stack stack;
    *place = cards_deck_stack(game, (size_t)index, &stack);
    if (*place < 0) {
        *option = (struct cards_option){CARDS_LEAVE};
        return cards_deck_stack(game, (size_t)index - 1, &stack) >= 0;
    }
    const bool is_thin = run->deck_count <= LEAST_KEPT || run->deck[LEAST_KEPT].is_of_act;
    *option =
        (struct cards_option){CARDS_DISCARD, stack.kind, stack.value, game->level->discard_price,
                              .refusal = is_thin && !stack.is_of_act ? &too_thin : NULL};
    return true;
}

static bool offer(const struct game *game, int32_t number, struct cards_option *option,
                  int32_t *place)
{
    const enum cards_phase phase = game->parts.run.phase;
    if (phase == CARDS_ON_BOARD || number < 1 ||
        !(phase == CARDS_IN_SHOP ? offer_in_shop : offer_discard)(game, number - 1, option,
                                                                  place)) {
        return false;
    }
    if (option->is_sold) {
        option->refusal = &sold;
    } else if (option->refusal == NULL && option->price > game->coins) {
        option->refusal = &too_dear;
    }
    return true;
}

bool cards_option(const void *state, int32_t number, struct cards_option *option)
{
    int32_t place = 0;
    return offer(state, number, option, &place);
}

static void gain_relic(struct turn *turn, int32_t kind)
{
    struct game *game = turn->game;
    cards_hold(game, kind);
    turn_report(turn, (struct game_event){CARDS_GAINED, .kind = game->level->kinds[kind].id});
    cards_fire_owner(turn, game->parts.owner_count - 1, ON_GAIN, (struct occasion){.at = NO_CELL});
}

static void serve(struct turn *turn, const struct cards_option *option, int32_t place)
{
    struct game *game = turn->game;
    struct run *run = &game->parts.run;
    switch (option->deed) {
    case CARDS_BUY_RELIC:
        run->wares[place].is_sold = true;
        gain_relic(turn, run->wares[place].kind);
        break;
    case CARDS_BUY_CARD:
        run->wares[place].is_sold = true;
        cards_deck_gain(turn, run->wares[place].kind);
        break;
    case CARDS_BUY_HEALTH:
        cards_change_health(turn, lesser(option->value, game->max_health - game->health),
                            game->level->merchant, game->player);
        break;
    case CARDS_BUY_DISCARD:
        run->phase = CARDS_DISCARDING;
        break;
    case CARDS_BUY_STOCK:
        stock(game);
        break;
    case CARDS_DISCARD:
        cards_deck_remove(run, place);
        turn_report(turn, (struct game_event){CARDS_DISCARDED, .amount = option->value,
                                              .kind = option->kind->id});
        run->has_discarded = true;
        run->phase = CARDS_IN_SHOP;
        break;
    case CARDS_LEAVE:
        run->phase = run->phase == CARDS_DISCARDING ? CARDS_IN_SHOP : CARDS_ON_BOARD;
        if (run->phase == CARDS_ON_BOARD) {
            turn_report(turn, (struct game_event){CARDS_SHOP_LEFT});
        }
        break;
    }
}

const struct game_refusal *cards_shop_choose(struct game *game, int32_t number,
                                             struct game_events *events)
{
    static const struct game_refusal no_choice = {"no_choice",
                                                  GAME_TEXT("There is no such choice now.")};
    struct cards_option option;
    int32_t place = 0;
    if (!offer(game, number, &option, &place)) {
        return &no_choice;
    }
    if (option.refusal != NULL) {
        return option.refusal;
    }
    struct turn turn = turn_begin(game, DIRECTION_COUNT, events);
    cards_spend(&turn, option.deed == CARDS_BUY_DISCARD ? 0 : option.price);
    serve(&turn, &option, place);
    cards_conclude(&turn);
    return NULL;
}
