#include "game/cards/effects/board.h"

#include "game/cards/effects/player.h"
#include "game/cards/play/deal.h"

static void report_change(const struct turn *turn, enum cards_event type, int32_t cell,
                          int64_t amount)
{
    if (turn->events != NULL) {
        const struct card card = turn->game->cards[cell];
        turn_report(turn,
                    (struct game_event){(int32_t)type, card.id, .to = game_point(turn->game, cell),
                                        .amount = amount, .total = card.value,
                                        .kind = game_kind(turn->game, card)->id});
    }
}

/* The card keeps its id, and its number if it has one. */
static void turn_into(struct turn *turn, int32_t cell, int32_t kind, int32_t value)
{
    struct card *card = &turn->game->cards[cell];
    const int32_t id = card->id;
    *card = cards_make(turn->game->level, kind, value);
    card->id = id;
    cards_report(turn->game, CARDS_TURNED, cell, turn->events);
}

void cards_mourn(struct turn *turn, struct card card, int32_t cell)
{
    cards_fire_card(turn, &card, cell, ON_DEATH);
    cards_announce_card(turn, ON_KILL, card, cell);
}

static void slay(struct turn *turn, int32_t cell, struct card card)
{
    struct game *game = turn->game;
    const int32_t remains = game_kind(game, card)->remains;
    const bool is_boss = game_is_boss(game, card);
    cards_report(game, is_boss ? CARDS_BOSS_BEATEN : CARDS_SLAIN, cell, turn->events);
    turn_into(turn, cell, remains == card.kind ? KIND_BLANK : remains, card.value);
    cards_mourn(turn, card, cell);
    if (is_boss && cards_is_adventure(game->level)) {
        game->escaped |= card.kind == game->parts.run.boss_of[game->parts.run.act];
    } else if (is_boss) {
        game->escaped |= game->level->goal == CARDS_GOAL_BOSS;
    }
}

void cards_hit(struct turn *turn, int32_t cell, int64_t amount)
{
    struct card *card = &turn->game->cards[cell];
    const struct card before = *card;
    amount = lesser(amount, card->value);
    card->value -= (int32_t)amount;
    report_change(turn, CARDS_HIT, cell, amount);
    if (card->value == 0) {
        slay(turn, cell, before);
    }
}

/* What dies meanwhile, or is left by the dead, is not hit. */
void cards_effect_hit(const struct deed *deed)
{
    const struct game *game = deed->turn->game;
    for (int32_t cell = 0; deed->cells >> cell != 0; cell++) {
        if (deed_reaches(deed, cell) && game_effect(game, game->cards[cell]) == CARDS_HARM) {
            cards_hit(deed->turn, cell, deed->amount);
        }
    }
}

/* Only a steadfast card itself can change it. */
static bool yields(const struct deed *deed, int32_t cell)
{
    const struct game *game = deed->turn->game;
    const struct kind *kind = game_kind(game, game->cards[cell]);
    return deed_reaches(deed, cell) && (!kind->is_steadfast || kind == deed->occasion->owner);
}

/* No effect here reaches the player, so that sort is free to mean all the others. */
#define ANY_SORT CARDS_PLAYER

/* Changes the numbers of the cards of a sort, between 1 and their limit. */
static void change_values(const struct deed *deed, int64_t change, enum cards_effect sort)
{
    struct game *game = deed->turn->game;
    for (int32_t cell = 0; deed->cells >> cell != 0; cell++) {
        struct card *card = &game->cards[cell];
        if ((deed->cells >> cell & 1U) == 0 || card->value == 0 || !yields(deed, cell) ||
            (sort != ANY_SORT && game_effect(game, *card) != sort)) {
            continue;
        }
        const int32_t before = card->value;
        card->value = before + change < 1
                          ? 1
                          : (int32_t)lesser(before + change, game_kind(game, *card)->value_limit);
        if (!deed->is_silent && card->value != before) {
            report_change(deed->turn, CARDS_GREW, cell, card->value - before);
        }
    }
}

void cards_effect_grow(const struct deed *deed)
{
    change_values(deed, deed->amount, ANY_SORT);
}

void cards_effect_wither(const struct deed *deed)
{
    change_values(deed, -deed->amount, ANY_SORT);
}

void cards_effect_rouse(const struct deed *deed)
{
    change_values(deed, deed->amount, CARDS_HARM);
}

void cards_effect_rot(const struct deed *deed)
{
    change_values(deed, -deed->amount, CARDS_HEAL);
}

void cards_effect_become(const struct deed *deed)
{
    const struct game *game = deed->turn->game;
    const int32_t kind = (int32_t)deed->amount;
    for (int32_t cell = 0; deed->cells >> cell != 0; cell++) {
        const struct card card = game->cards[cell];
        /* An act's boss has to stay, or the act could never end. */
        if (yields(deed, cell) && card.kind != kind &&
            !(game_is_boss(game, card) && cards_is_adventure(game->level))) {
            turn_into(deed->turn, cell, kind,
                      card.value > 0 ? card.value : game->level->kinds[kind].value_base);
        }
    }
}

/* In place of what a dead card left; else in the cell that the player left, in place of the deal.
 */
void cards_effect_spawn(const struct deed *deed)
{
    struct turn *turn = deed->turn;
    struct game *game = turn->game;
    const struct occasion *occasion = deed->occasion;
    const int32_t kind = (int32_t)deed->amount;
    const bool is_about_card = occasion->at != NO_CELL;
    const struct card there = game->cards[is_about_card ? occasion->at : game->player];
    const bool is_dead = is_about_card && there.id == occasion->card.id &&
                         there.kind != occasion->card.kind && occasion->at != game->player &&
                         !game_is_boss(game, there);
    const int32_t value = occasion->card.value > 0 && !game_is_boss(game, occasion->card)
                              ? (occasion->card.value + 1) / 2
                              : game->level->kinds[kind].value_base;
    if (is_dead) {
        turn_into(turn, occasion->at, kind, value);
    } else if (turn->hole != NO_CELL) {
        game->cards[turn->hole] = cards_make(game->level, kind, value);
        game->cards[turn->hole].id = cards_new_id(game);
        turn_report(turn, (struct game_event){CARDS_DEALT, game->cards[turn->hole].id,
                                              .to = game_point(game, turn->hole),
                                              .amount = game->cards[turn->hole].value,
                                              .kind = game->level->kinds[kind].id});
        turn->hole = NO_CELL;
    }
}

static void blast_card(struct turn *turn, int32_t cell, int64_t amount)
{
    const struct game *game = turn->game;
    const struct card card = game->cards[cell];
    const int32_t remains = game_kind(game, card)->remains;
    if (game_is_boss(game, card)) {
        cards_hit(turn, cell, amount);
    } else if (remains != card.kind) {
        turn_into(turn, cell, remains, card.value > 0 ? card.value : 1);
        if (game->level->is_composed && game_effect(game, card) == CARDS_HARM) {
            cards_mourn(turn, card, cell);
        }
    }
}

/* A blast fills a row and a column. It spares other bombs, and a player who is at its centre. */
void cards_effect_blast(const struct deed *deed)
{
    struct turn *turn = deed->turn;
    const struct game *game = turn->game;
    const struct occasion *occasion = deed->occasion;
    const int32_t here = occasion->here;
    const struct point centre = game_point(game, here);
    turn_report(turn, (struct game_event){CARDS_EXPLODED, occasion->id, .to = centre,
                                          .amount = deed->amount, .kind = occasion->owner->id});
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        const struct point at = game_point(game, cell);
        if (cell == turn->hole || cell == here || (at.x != centre.x && at.y != centre.y)) {
            continue;
        }
        if (cell == game->player) {
            cards_strike(turn, deed->amount, deed_owner(deed), here);
        } else if (game_effect(game, game->cards[cell]) != CARDS_BOMB) {
            blast_card(turn, cell, deed->amount);
        }
    }
    if (game_kind(game, game->cards[here]) == occasion->owner &&
        game->cards[here].id == occasion->id && !game_is_boss(game, game->cards[here])) {
        blast_card(turn, here, deed->amount);
    }
}

/* Where every move would end on a marked cell, the first new one that a step leads to is spared. */
static uint64_t leave_way_out(const struct game *game, uint64_t cells)
{
    uint64_t spared = 0;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const int32_t cell = game_target(game, way);
        if (cell == NO_CELL) {
            continue;
        }
        const int32_t end = game_is_boss(game, game->cards[cell]) ? game->player : cell;
        if (game->parts.threats[end] == 0 && (cells & cell_bit(end)) == 0) {
            return cells;
        }
        if (spared == 0 && end == cell && game->parts.threats[cell] == 0) {
            spared = cell_bit(cell);
        }
    }
    return cells & ~spared;
}

void cards_effect_aim(const struct deed *deed)
{
    struct game *game = deed->turn->game;
    struct parts *parts = &game->parts;
    const uint64_t cells = leave_way_out(game, deed->cells);
    for (int32_t cell = 0; cells >> cell != 0; cell++) {
        if ((cells >> cell & 1U) != 0) {
            parts->threats[cell] =
                (int16_t)lesser(parts->threats[cell] + deed->amount, WRITTEN_LIMIT);
            parts->aimer = deed_owner(deed);
            parts->has_threats = true;
            turn_report(deed->turn, (struct game_event){CARDS_AIMED, .to = game_point(game, cell),
                                                        .amount = parts->threats[cell]});
        }
    }
}
