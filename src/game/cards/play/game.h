/* A game of Cards in play: one flat value, so that looking ahead is copying it. */
#ifndef GAME_CARDS_PLAY_GAME_H
#define GAME_CARDS_PLAY_GAME_H

#include "game/cards/level/level.h"

#include <string.h>

/* Where health, scores and counts stop: exact even in a reader's floating point. */
#define TOTAL_LIMIT INT64_C(999999999999999)

struct card {
    int32_t value;
    int32_t id;
    uint16_t kind;
    uint16_t prize; /* the kind in a chest, which the player cannot see */
    int32_t fuse;
};

struct game {
    const struct cards_level *level;
    struct random deal;
    int64_t moves;
    int64_t health;
    int64_t blade;
    int64_t shields;
    int64_t poison;
    int64_t coins;
    int32_t player; /* a cell */
    int32_t cause;  /* the kind that last did harm */
    int32_t venom;  /* the kind that last poisoned */
    enum cards_outcome outcome;
    enum direction hint;
    bool assisted;
    bool escaped; /* an exit was taken */
    bool blind;   /* a bot's picture of the game, where `guess` stands for each unknown card */
    struct card guess;
    struct card next;
    struct card cards[CELL_LIMIT]; /* last, so that a copy can stop at the end of the board */
};

/* The number of cells. */
static inline int32_t game_cells(const struct game *game)
{
    return game->level->width * game->level->height;
}

/* Copies as much of a game as its board uses. */
static inline void game_copy(struct game *copy, const struct game *game)
{
    memcpy(copy, game, offsetof(struct game, cards) + (size_t)game_cells(game) * sizeof game->next);
}

/* Where a cell is. */
static inline struct point game_point(const struct game *game, int32_t cell)
{
    return (struct point){cell % game->level->width, cell / game->level->width};
}

/* The kind of a card. */
static inline const struct kind *game_kind(const struct game *game, struct card card)
{
    return &game->level->kinds[card.kind];
}

/* What taking a card does. */
static inline enum cards_effect game_effect(const struct game *game, struct card card)
{
    return game_kind(game, card)->seen.effect;
}

/* The cell that a move leads to, or -1 when an edge or a wall is in the way. */
static inline int32_t game_target(const struct game *game, enum direction direction)
{
    const int32_t cell = (int32_t)game->level->neighbours[game->player][direction];
    return cell < 0 || game_effect(game, game->cards[cell]) == CARDS_WALL ? -1 : cell;
}

/* Adds an event about the card in a cell. */
void cards_report(const struct game *game, enum cards_event type, int32_t cell,
                  struct game_events *events);

/* A hash of the board and the player, whatever the number of moves. Replays store it. */
uint64_t cards_position_hash(const struct game *game);

#endif
