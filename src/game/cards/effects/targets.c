/* The targets of effects, as sets of cells. None is left to chance, so a preview can be exact. */
#include "game/cards/play/vocabulary.h"

static uint64_t row_of(const struct game *game, int32_t cell)
{
    const int32_t width = game->level->width;
    return (cell_bit(width) - 1) << (cell - cell % width);
}

static uint64_t column_of(const struct game *game, int32_t cell)
{
    uint64_t cells = 0;
    for (cell %= game->level->width; cell < game_cells(game); cell += game->level->width) {
        cells |= cell_bit(cell);
    }
    return cells;
}

static uint64_t neighbours_of(const struct game *game, int32_t cell)
{
    uint64_t cells = 0;
    for (enum direction way = 0; cell != NO_CELL && way < DIRECTION_COUNT; way++) {
        cells |= cell_bit(game->level->neighbours[false][cell][way]);
    }
    return cells;
}

/* The cell so many steps from the player, in the direction of the turn. */
static int32_t cell_ahead(const struct turn *turn, int32_t steps)
{
    int32_t cell = turn->way == DIRECTION_COUNT ? NO_CELL : turn->game->player;
    for (; steps > 0 && cell != NO_CELL; steps--) {
        cell = game_beside(turn->game, cell, turn->way);
    }
    return cell;
}

static uint64_t lane_of(const struct turn *turn)
{
    const struct game *game = turn->game;
    return turn->way <= DIRECTION_DOWN ? column_of(game, game->player) : row_of(game, game->player);
}

static uint64_t cells_of_sort(const struct game *game, enum cards_effect sort)
{
    uint64_t cells = 0;
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        cells |= game_effect(game, game->cards[cell]) == sort ? cell_bit(cell) : 0;
    }
    return cells;
}

/* The card of a sort whose number, times `sign`, is highest; the first of equals. */
static uint64_t extreme(const struct game *game, enum cards_effect sort, int64_t sign)
{
    int32_t best = NO_CELL;
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        if (game_effect(game, game->cards[cell]) == sort &&
            (best == NO_CELL || game->cards[cell].value * sign > game->cards[best].value * sign)) {
            best = cell;
        }
    }
    return cell_bit(best);
}

static uint64_t twin_of(const struct game *game, const struct occasion *occasion)
{
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        if (game_kind(game, game->cards[cell]) == occasion->owner && cell != occasion->here) {
            return cell_bit(cell);
        }
    }
    return 0;
}

/* The cells of one colour, were the board a chessboard. */
static uint64_t chequer_of(const struct game *game, int32_t own)
{
    uint64_t cells = 0;
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        cells |= cards_distance(game, cell, own) % 2 == 0 ? cell_bit(cell) : 0;
    }
    return cells;
}

/* A card's cell, unless it has since moved or died. */
static uint64_t cell_holding(const struct game *game, int32_t cell, int32_t id)
{
    return cell != NO_CELL && game->cards[cell].id == id ? cell_bit(cell) : 0;
}

/* Defines the function of a target. */
#define TARGET(name, expression)                                                                   \
    static uint64_t name(const struct turn *turn, const struct occasion *occasion)                 \
    {                                                                                              \
        const struct game *game = turn->game;                                                      \
        (void)game;                                                                                \
        (void)occasion;                                                                            \
        return (expression);                                                                       \
    }

TARGET(find_self, cell_holding(game, occasion->here, occasion->id))
TARGET(find_card, cell_holding(game, occasion->at, occasion->card.id))
TARGET(find_around, neighbours_of(game, occasion->at))
TARGET(find_neighbours, neighbours_of(game, occasion->here))
TARGET(find_row, row_of(game, occasion->here))
TARGET(find_column, column_of(game, occasion->here))
TARGET(find_cross, row_of(game, occasion->here) ^ column_of(game, occasion->here))
TARGET(find_chequer, chequer_of(game, occasion->here))
TARGET(find_opposite, cell_bit(game_cells(game) - 1 - occasion->here))
TARGET(find_twin, twin_of(game, occasion))
TARGET(find_player, cell_bit(game->player))
TARGET(find_your_row, row_of(game, game->player))
TARGET(find_your_column, column_of(game, game->player))
TARGET(find_ahead, cell_bit(cell_ahead(turn, 1)))
TARGET(find_beyond, cell_bit(cell_ahead(turn, 2)))
TARGET(find_lane, lane_of(turn))
TARGET(find_monsters, cells_of_sort(game, CARDS_HARM))
TARGET(find_hearts, cells_of_sort(game, CARDS_HEAL))
TARGET(find_strongest, extreme(game, CARDS_HARM, 1))
TARGET(find_weakest, extreme(game, CARDS_HARM, -1))
TARGET(find_best_heart, extreme(game, CARDS_HEAL, 1))
TARGET(find_all, cell_bit(game_cells(game)) - 1)

const struct target_word cards_targets[] = {
    {{"self", .needs = GIVEN_SELF}, find_self},
    {{"card", .needs = GIVEN_CARD}, find_card},
    {{"around", .needs = GIVEN_CARD}, find_around},
    {{"neighbours"}, find_neighbours},
    {{"row"}, find_row},
    {{"column"}, find_column},
    {{"cross"}, find_cross},
    {{"chequer"}, find_chequer},
    {{"opposite"}, find_opposite},
    {{"twin", .needs = GIVEN_SELF}, find_twin},
    {{"player"}, find_player},
    {{"your_row"}, find_your_row},
    {{"your_column"}, find_your_column},
    {{"ahead"}, find_ahead},
    {{"beyond"}, find_beyond},
    {{"lane"}, find_lane},
    {{"monsters"}, find_monsters},
    {{"hearts"}, find_hearts},
    {{"strongest"}, find_strongest},
    {{"weakest"}, find_weakest},
    {{"best_heart"}, find_best_heart},
    {{"all"}, find_all},
    {{0}},
};
