#include "game/cards/play/fresh.h"

#include "game/cards/level/layout.h"
#include "game/cards/play/move.h"
#include "game/cards/play/step.h"

enum { STEP_BUDGET = 20000000, COST_OF_A_BOARD = 20 }; /* in moves */
enum { SPOILT = 2 }; /* the `wins` of a board with a second way, or a shorter one */

/* Whether the goal needs a card to be taken, there being no other way to remove it. */
static bool is_needed(const struct game *game, int32_t cell)
{
    const struct cards_level *level = game->level;
    const enum cards_effect sort = game_effect(game, game->cards[cell]);
    return !level->has_fuses && !level->is_composed &&
           ((level->goal == CARDS_GOAL_CLEAR && sort == CARDS_HARM) ||
            (level->goal == CARDS_GOAL_COINS && sort == CARDS_COINS));
}

static int32_t count_needed(const struct game *game)
{
    int32_t count = 0;
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        count += is_needed(game, cell);
    }
    return count;
}

static void shuffle(struct game *game)
{
    for (int32_t cell = game_cells(game) - 1; cell >= 0; cell--) {
        const int32_t other = random_below(&game->deal, cell + 1);
        const struct card card = game->cards[other];
        game->cards[other] = game->cards[cell];
        game->cards[cell] = card;
        game->player = card.kind == KIND_PLAYER ? cell : game->player;
    }
}

static void deal_board(struct fresh *fresh)
{
    struct game *game = &fresh->line[0];
    const struct random deal = game->deal;
    *game = fresh->blank;
    game->deal = deal;
    cards_lay_out(game);
    shuffle(game);
    fresh->wins = 0;
    fresh->budget -= COST_OF_A_BOARD;
    fresh->depth = cards_judge(game) == CARDS_PLAYING;
    fresh->tried[0] = 0;
    fresh->needed[0] = count_needed(game);
}

/* Plays a move after which `needed` cards are left, beside any that it deals. */
static void follow(struct fresh *fresh, enum direction way, int32_t needed)
{
    const int32_t par = fresh->blank.level->par;
    const struct game *before = &fresh->line[fresh->depth - 1];
    struct game *after = &fresh->line[fresh->depth];
    cards_try(before, way, after);
    needed += is_needed(after, before->player);
    if (after->outcome == CARDS_WON) {
        fresh->wins = after->moves < par ? SPOILT : fresh->wins + 1;
    } else if (after->outcome == CARDS_PLAYING && after->moves + needed <= par) {
        fresh->needed[fresh->depth] = needed;
        fresh->tried[fresh->depth++] = 0;
    }
}

/*
 * One step of a depth-first count of the board's wins. A hopeless move is not played, but is paid
 * for: where the budget ends decides which board a seed gives.
 */
static void try_move(struct fresh *fresh)
{
    const int32_t last = fresh->depth - 1;
    const struct game *game = &fresh->line[last];
    if (fresh->tried[last] == DIRECTION_COUNT || fresh->wins == SPOILT) {
        fresh->depth--;
        return;
    }
    const enum direction way = (enum direction)fresh->tried[last]++;
    const int32_t cell = game_target(game, way);
    if (cell < 0) {
        return;
    }
    const int32_t needed = fresh->needed[last] - is_needed(game, cell);
    if (--fresh->budget < 0) {
        fresh->wins = SPOILT;
    } else if (game->moves + 1 + needed <= game->level->par) {
        follow(fresh, way, needed);
    }
}

void cards_fresh_begin(struct fresh *fresh, const struct game *game)
{
    fresh->blank = *game;
    fresh->line[0] = *game;
    fresh->depth = 0;
    fresh->wins = 0;
    fresh->budget = STEP_BUDGET;
}

bool cards_fresh_go_on(struct fresh *fresh, int32_t moves)
{
    for (const int32_t pause = fresh->budget - moves; fresh->budget > pause;) {
        if (fresh->depth > 0) {
            try_move(fresh);
        } else if (fresh->wins != 1 && fresh->budget > 0) {
            deal_board(fresh);
        } else {
            return false;
        }
    }
    return true;
}

bool cards_fresh_make(struct game *game)
{
    struct fresh fresh;
    cards_fresh_begin(&fresh, game);
    while (cards_fresh_go_on(&fresh, STEP_BUDGET)) {
    }
    *game = fresh.line[0];
    return fresh.wins == 1;
}

bool cards_fresh_draw(const void *level, uint32_t seed, struct buffer *out)
{
    const struct cards_level *own = level;
    /* Triggers may have acted on the board as it was dealt, and would do so again. */
    if (!own->is_fresh || own->is_composed) {
        return false;
    }
    struct game game = {0};
    cards_start(&game, own, seed, &(struct profile){0});
    buffer_add(out, "[cards]\nfresh = no\n[board]\n");
    bool is_fixed = true;
    for (int32_t cell = 0; cell < game_cells(&game); cell++) {
        const struct card card = game.cards[cell];
        is_fixed &=
            cards_layout_spell(own, (struct pattern){.kind = card.kind, .value = card.value}, out);
        buffer_add_char(out, (cell + 1) % own->width == 0 ? '\n' : ' ');
    }
    return is_fixed;
}
