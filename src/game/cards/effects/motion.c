#include "game/cards/effects/motion.h"

static bool is_wall(const struct game *game, int32_t cell)
{
    return game_effect(game, game->cards[cell]) == CARDS_WALL;
}

/* Puts a card down that has come `from` another cell. */
static void place(const struct deed *deed, struct card card, int32_t from, int32_t to)
{
    struct turn *turn = deed->turn;
    struct game *game = turn->game;
    game->cards[to] = card;
    if (card.id == HOLE_ID) {
        turn->hole = to;
        return;
    }
    const bool is_player = card.kind == KIND_PLAYER;
    game->player = is_player ? to : game->player;
    deed->occasion->here = card.id == deed->occasion->id ? to : deed->occasion->here;
    if (turn->events != NULL) {
        turn_report(turn,
                    (struct game_event){is_player ? CARDS_MOVED : CARDS_SHIFTED, card.id,
                                        .from = game_point(game, from), .to = game_point(game, to),
                                        .kind = game_kind(game, card)->id});
    }
}

static void exchange(const struct deed *deed, int32_t one, int32_t other)
{
    const struct card first = deed->turn->game->cards[one];
    const struct card second = deed->turn->game->cards[other];
    place(deed, first, one, other);
    place(deed, second, other, one);
}

/* Steps to the first neighbour whose distance from the player differs by `change`. */
static void step(const struct deed *deed, int32_t change)
{
    const struct game *game = deed->turn->game;
    const int32_t here = deed->occasion->here;
    const int32_t wanted = cards_distance(game, here, game->player) + change;
    if (game->cards[here].id != deed->occasion->id || here == game->player || wanted == 0) {
        return;
    }
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const int32_t cell = (int32_t)game->level->neighbours[false][here][way];
        if (cell != NO_CELL && !is_wall(game, cell) &&
            cards_distance(game, cell, game->player) == wanted) {
            exchange(deed, here, cell);
            return;
        }
    }
}

void cards_effect_chase(const struct deed *deed)
{
    step(deed, -1);
}

void cards_effect_flee(const struct deed *deed)
{
    step(deed, 1);
}

static int32_t first_cell(const struct deed *deed)
{
    for (int32_t cell = 0; deed->cells >> cell != 0; cell++) {
        if ((deed->cells >> cell & 1U) != 0 && cell != deed->occasion->here &&
            !is_wall(deed->turn->game, cell)) {
            return cell;
        }
    }
    return NO_CELL;
}

/* A card that has just been taken has the player in its cell, so it is the player who moves. */
void cards_effect_swap(const struct deed *deed)
{
    const int32_t cell = first_cell(deed);
    if (cell != NO_CELL) {
        exchange(deed, deed->occasion->here, cell);
        deed->occasion->here = cell;
    }
}

/* The cards go round by one, past the player and walls: backwards after a move up or left. */
void cards_effect_slide(const struct deed *deed)
{
    const struct game *game = deed->turn->game;
    int32_t cells[CELL_LIMIT];
    struct card cards[CELL_LIMIT];
    int32_t count = 0;
    for (int32_t cell = 0; deed->cells >> cell != 0; cell++) {
        if (deed_reaches(deed, cell) && !is_wall(game, cell)) {
            cards[count] = game->cards[cell];
            cells[count++] = cell;
        }
    }
    const bool goes_back = deed->turn->way == DIRECTION_UP || deed->turn->way == DIRECTION_LEFT;
    for (int32_t i = 0; count > 1 && i < count; i++) {
        place(deed, cards[i], cells[i], cells[(i + (goes_back ? count - 1 : 1)) % count]);
    }
}

void cards_effect_leap(const struct deed *deed)
{
    deed->turn->leap = first_cell(deed);
}
