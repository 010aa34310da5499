#include "game/cards/play/effects.h"

#include "game/cards/play/deal.h"

static void report_amount(struct game_events *events, enum cards_event type, int64_t amount,
                          int64_t total)
{
    if (events != NULL) {
        events_add(events, (struct game_event){(int32_t)type, .amount = amount, .total = total});
    }
}

static void change_health(struct game *game, int64_t change, int32_t kind, int32_t cell,
                          struct game_events *events)
{
    const int64_t limit = game->level->max_health > 0 ? game->level->max_health : TOTAL_LIMIT;
    const int64_t before = game->health;
    game->health = lesser(before + change, limit);
    game->cause = change < 0 ? kind : game->cause;
    if (events != NULL) {
        events_add(events, (struct game_event){
                               .type = change < 0 ? CARDS_HURT : CARDS_HEALED,
                               .from = game_point(game, cell),
                               .amount = change < 0 ? -change : game->health - before,
                               .total = game->health,
                               .kind = game->level->kinds[kind].id,
                           });
    }
}

static void heal(struct game *game, struct card card, int32_t cell, struct game_events *events)
{
    change_health(game, card.value, card.kind, cell, events);
    if (game->poison > 0 && game->level->hero.poison_effect < 0) {
        game->poison = 0;
        report_amount(events, CARDS_CURED, 0, 0);
    }
}

/* A blow, which a shield stops whole. */
static void strike(struct game *game, struct card card, int32_t cell, struct game_events *events)
{
    if (game->shields > 0) {
        game->shields--;
        report_amount(events, CARDS_BLOCKED, card.value, game->shields);
    } else {
        change_health(game, -card.value, card.kind, cell, events);
    }
}

static void fight(struct game *game, struct card card, int32_t cell, struct game_events *events)
{
    if (game->blade > 0) {
        const int64_t cut = lesser(game->blade, card.value);
        game->blade -= (cut * game->level->hero.blade_wear + CHANCE_CERTAIN - 1) / CHANCE_CERTAIN;
        card.value -= (int32_t)cut;
        report_amount(events, CARDS_CUT, cut, game->blade);
    }
    if (card.value > 0) {
        strike(game, card, cell, events);
    }
}

static void add_up(int64_t *total, int64_t amount, enum cards_event type,
                   struct game_events *events)
{
    *total = lesser(*total + amount, TOTAL_LIMIT);
    report_amount(events, type, amount, *total);
}

static struct card open_chest(const struct game *game, struct card chest, int32_t cell,
                              struct game_events *events)
{
    const struct card prize = cards_make(game->level, chest.prize, chest.value);
    events_add(events,
               (struct game_event){CARDS_OPENED, .to = game_point(game, cell),
                                   .amount = prize.value, .kind = game_kind(game, prize)->id});
    return prize;
}

void cards_take(struct game *game, struct card card, int32_t cell, struct game_events *events)
{
    const size_t known = events == NULL ? 0 : events->count;
    const bool is_chest = game_effect(game, card) == CARDS_CHEST;
    if (is_chest) {
        card = open_chest(game, card, cell, events);
    }
    switch (game_effect(game, card)) {
    case CARDS_HEAL:
        heal(game, card, cell, events);
        break;
    case CARDS_HARM:
        fight(game, card, cell, events);
        break;
    case CARDS_BOMB:
        strike(game, card, cell, events);
        break;
    case CARDS_BLADE:
        game->blade = 0;
        add_up(&game->blade, card.value, CARDS_ARMED, events);
        break;
    case CARDS_SHIELD:
        add_up(&game->shields, card.value, CARDS_SHIELDED, events);
        break;
    case CARDS_POISON:
        game->venom = card.kind;
        add_up(&game->poison, card.value, CARDS_POISONED, events);
        break;
    case CARDS_COINS:
        add_up(&game->coins, card.value, CARDS_PAID, events);
        break;
    case CARDS_EXIT:
        game->escaped = true;
        break;
    default:
        break;
    }
    for (size_t i = known; is_chest && events != NULL && i < events->count; i++) {
        events->items[i].secret = true;
    }
}

static void blast_card(struct game *game, int32_t cell, struct game_events *events)
{
    struct card *card = &game->cards[cell];
    const int32_t remains = game_kind(game, *card)->remains;
    if (remains != card->kind) {
        const int32_t id = card->id;
        *card = cards_make(game->level, remains, card->value > 0 ? card->value : 1);
        card->id = id;
        cards_report(game, CARDS_TURNED, cell, events);
    }
}

/* A blast fills the bomb's row and column, and spares other bombs. */
static void explode(struct game *game, int32_t bomb, int32_t vacant, struct game_events *events)
{
    const struct point centre = game_point(game, bomb);
    cards_report(game, CARDS_EXPLODED, bomb, events);
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        const struct point at = game_point(game, cell);
        if (cell == vacant || (at.x != centre.x && at.y != centre.y)) {
            continue;
        }
        if (cell == game->player) {
            strike(game, game->cards[bomb], bomb, events);
        } else if (game_effect(game, game->cards[cell]) != CARDS_BOMB) {
            blast_card(game, cell, events);
        }
    }
    blast_card(game, bomb, events);
}

static void grow(struct card *card, const struct kind *kind)
{
    if (kind->seen.growth < 0) {
        card->value -= (int32_t)lesser(-kind->seen.growth, card->value - 1);
    } else {
        card->value = (int32_t)lesser(card->value + kind->seen.growth, kind->value_limit);
    }
}

void cards_age(struct game *game, int32_t vacant, struct game_events *events)
{
    if (game->poison > 0) {
        game->poison--;
        change_health(game, game->level->hero.poison_effect, game->venom, game->player, events);
    }
    if (!game->level->restless) {
        return;
    }
    const int32_t cells = game_cells(game);
    for (int32_t cell = 0; cell < cells; cell++) {
        grow(&game->cards[cell], game_kind(game, game->cards[cell]));
    }
    for (int32_t cell = 0; cell < cells; cell++) {
        if (game->cards[cell].fuse > 0 && --game->cards[cell].fuse == 0) {
            explode(game, cell, vacant, events);
        }
    }
}
