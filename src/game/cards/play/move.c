#include "game/cards/play/move.h"

#include "game/cards/effects/board.h"
#include "game/cards/effects/player.h"
#include "game/cards/play/deal.h"
#include "game/cards/play/vocabulary.h"
#include "game/cards/run/deck.h"

void cards_take(struct turn *turn, struct card card, int32_t cell)
{
    cards_fire_card(turn, &card, cell, ON_TAKE);
    if (!turn->game->level->is_composed || turn->game->health <= 0) {
        return;
    }
    if (game_effect(turn->game, card) == CARDS_HARM) {
        cards_mourn(turn, card, cell);
    }
    cards_announce_card(turn, ON_TAKE, card, cell);
}

static void step_onto(struct turn *turn, int32_t cell)
{
    struct game *game = turn->game;
    const int32_t left = game->player;
    struct card taken = game->cards[cell];
    if (turn->events != NULL) {
        cards_report(game, CARDS_TAKEN, cell, turn->events);
        turn_report(turn, (struct game_event){CARDS_MOVED, CARDS_PLAYER_ID,
                                              .from = game_point(game, left),
                                              .to = game_point(game, cell)});
    }
    game->cards[cell] = game->cards[left];
    game->cards[left] = (struct card){.id = HOLE_ID, .kind = KIND_BLANK};
    game->player = cell;
    turn->hole = left;
    if (game->level->is_composed && game->parts.is_doubling && taken.value > 0 &&
        cards_is_good(game, taken)) {
        game->parts.is_doubling = false;
        taken.value = (int32_t)lesser(taken.value * INT64_C(2), VALUE_LIMIT);
        turn_report(turn, (struct game_event){CARDS_DOUBLED, .amount = taken.value});
    }
    cards_take(turn, taken, cell);
}

/* A boss that lives through it answers with its `on_take`. */
static void strike_boss(struct turn *turn, int32_t cell)
{
    struct game *game = turn->game;
    const struct card boss = game->cards[cell];
    turn_report(
        turn, (struct game_event){CARDS_STRUCK, boss.id, .from = game_point(game, game->player),
                                  .to = game_point(game, cell), .kind = game_kind(game, boss)->id});
    const bool was_armed = game->blade > 0;
    const int64_t cut = cards_cut(turn, boss.value - lesser(game->level->punch, boss.value));
    cards_hit(turn, cell, game->level->punch + cut);
    cards_check_blade(turn, was_armed);
    cell = cards_find(game, boss.id, cell); /* what the strike set off may have moved it */
    if (cell != NO_CELL && game->cards[cell].kind == boss.kind) {
        cards_fire_card(turn, &game->cards[cell], cell, ON_TAKE);
    }
}

static void land_threats(struct turn *turn)
{
    struct game *game = turn->game;
    struct parts *parts = &game->parts;
    const int32_t blow = parts->threats[game->player];
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        if (parts->threats[cell] > 0) {
            turn_report(turn, (struct game_event){CARDS_LANDED, .to = game_point(game, cell),
                                                  .amount = parts->threats[cell]});
        }
        parts->threats[cell] = 0;
    }
    parts->has_threats = false;
    if (blow > 0) {
        cards_strike(turn, blow, parts->aimer, game->player);
    }
}

/* Each burns once, even if one that runs out moves cards. */
static void burn_fuses(struct turn *turn)
{
    struct game *game = turn->game;
    const int32_t count = game_cells(game);
    int32_t ids[CELL_LIMIT];
    for (int32_t cell = 0; cell < count; cell++) {
        ids[cell] = game->cards[cell].id;
    }
    for (int32_t was = 0; was < count; was++) {
        const int32_t cell =
            game->cards[was].id == ids[was] ? was : cards_find(game, ids[was], was);
        if (cell == NO_CELL) {
            continue;
        }
        struct card *card = &game->cards[cell];
        if (card->fuse > 1) {
            card->fuse--;
        } else if (card->fuse == 1) {
            /* A card that is still there afterwards burns again. */
            card->fuse = (int16_t)game_kind(game, *card)->fuse;
            cards_fire_card(turn, card, cell, ON_FUSE);
        }
    }
}

static void pass_time(struct turn *turn)
{
    struct game *game = turn->game;
    const struct cards_level *level = game->level;
    if (level->is_composed && game->parts.has_threats) {
        land_threats(turn);
    }
    if (game->poison > 0) {
        game->poison--;
        cards_change_health(turn, game->hero->rules.poison_effect, game->venom, game->player);
    }
    if ((level->cards_moments >> ON_TURN & 1U) != 0) {
        cards_fire_board(turn, ON_TURN, &(struct occasion){.at = NO_CELL});
    }
    if (level->has_fuses && !(level->is_composed && turn_is_over(turn))) {
        burn_fuses(turn);
    }
    if (level->is_composed && !turn_is_over(turn)) {
        cards_announce(turn, ON_TURN, 0);
    }
}

static void deal(struct turn *turn)
{
    struct game *game = turn->game;
    const int32_t cell = turn->hole;
    const struct card card = game->next;
    game->cards[cell] = card;
    turn->hole = NO_CELL;
    cards_report(game, CARDS_DEALT, cell, turn->events);
    if (!game->level->is_composed || turn_is_over(turn)) {
        return;
    }
    const size_t mark = turn_mark(turn);
    if (game_is_boss(game, card)) {
        game->parts.run.boss_full = card.value;
        cards_report(game, CARDS_BOSS_CAME, cell, turn->events);
    }
    cards_fire_card(turn, &game->cards[cell], cell, ON_ARRIVE);
    cards_announce_card(turn, ON_DEAL, card, cell);
    if (!game->level->show_next && !game->level->is_puzzle) {
        cards_hide(turn, mark);
    }
}

static void report_difficulty(const struct turn *turn)
{
    const struct game *game = turn->game;
    const int64_t difficulty = cards_difficulty(game->level, game->moves);
    if (!game->level->is_puzzle && !cards_is_adventure(game->level) &&
        difficulty != cards_difficulty(game->level, game->moves - 1)) {
        turn_report(turn, (struct game_event){CARDS_HARDER, .total = difficulty});
    }
}

/* In an adventure the next card waits until there is a place for it. */
static void finish(struct turn *turn)
{
    struct game *game = turn->game;
    const bool is_adventure = cards_is_adventure(game->level);
    const bool deals = turn->hole != NO_CELL;
    if (deals) {
        deal(turn);
    }
    if (turn->events != NULL) {
        report_difficulty(turn);
    }
    if (is_adventure && deals && turn->events != NULL && !turn_is_over(turn)) {
        cards_deck_report_shuffle(turn);
    }
    if (deals || !is_adventure) {
        cards_draw_next(game);
    }
}

void cards_move(struct turn *turn, int32_t cell)
{
    struct game *game = turn->game;
    const bool is_composed = game->level->is_composed;
    game->moves = lesser(game->moves + 1, TOTAL_LIMIT);
    if (is_composed) {
        struct run *run = &game->parts.run;
        run->act_moves = (int32_t)lesser(run->act_moves + 1, VALUE_LIMIT);
        cards_charge(turn, 1, true);
        cards_announce_card(turn, ON_MEET, game->cards[cell], cell);
    }
    /* Meeting a card may have changed what lies there. */
    if (is_composed && game_is_boss(game, game->cards[cell]) && !turn_is_over(turn)) {
        strike_boss(turn, cell);
    } else if (!is_composed ||
               (!turn_is_over(turn) && game_effect(game, game->cards[cell]) < CARDS_WALL)) {
        step_onto(turn, cell);
    }
    if (!turn_is_over(turn)) {
        pass_time(turn);
    }
    finish(turn);
    if (is_composed) {
        game->parts.way = turn->way;
    }
}

void cards_lay_out(struct game *game)
{
    const struct cards_level *level = game->level;
    cards_draw_board(game);
    cards_draw_next(game);
    if (!level->is_composed) {
        return;
    }
    for (int32_t cell = 0; cell < game_cells(game) && game->parts.run.boss_full == 0; cell++) {
        if (game_is_boss(game, game->cards[cell])) {
            game->parts.run.boss_full = game->cards[cell].value;
        }
    }
    struct turn turn = turn_begin(game, DIRECTION_COUNT, NULL);
    cards_hold(game, level->hero);
    for (int32_t i = 0; i < level->relics.count; i++) {
        cards_hold(game, level->relics.items[i]);
    }
    cards_announce(&turn, ON_GAIN, 0);
    cards_announce(&turn, ON_ACT, 0);
}
