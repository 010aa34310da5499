/* A game of Cards in play: one flat value, so that looking ahead is copying it. */
#ifndef GAME_CARDS_GAME_H
#define GAME_CARDS_GAME_H

#include "game/cards/level.h"

#include <string.h>

enum { BOT_MOVE_LIMIT = 5000 };

/* Where health, scores and counts stop: exact even in a reader's floating point. */
#define TOTAL_LIMIT INT64_C(999999999999999)

struct card {
    int32_t value;
    int32_t id;
    uint8_t kind;
    uint8_t fuse;
    uint8_t prize; /* the kind in a chest, which the player cannot see */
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

/* The cell that a move leads to, or -1 when an edge or a wall is in the way. */
static inline int32_t game_target(const struct game *game, enum direction direction)
{
    const int32_t cell = (int32_t)game->level->neighbours[game->player][direction];
    return cell < 0 || game_kind(game, game->cards[cell])->seen.effect == CARDS_WALL ? -1 : cell;
}

/* The points that so many moves earn. */
int64_t cards_points(const struct cards_level *level, int64_t moves);

/* The difficulty after so many moves. */
int64_t cards_difficulty(const struct cards_level *level, int64_t moves);

/* The chance that a plain card is red. */
int32_t cards_red_chance(const struct cards_level *level, int64_t difficulty);

/* How far above its base the value of a plain card can be. */
int32_t cards_spread(const struct cards_level *level, int64_t difficulty);

/* What the level asks to be dealt after so many moves. */
struct pattern cards_pattern_after(const struct cards_level *level, int64_t moves);

/* A card of this kind and value, fuse lit. */
struct card cards_make(const struct cards_level *level, int32_t kind, int32_t value);

/* Lays out a new game. */
void cards_start(struct game *game, const struct cards_level *level, uint32_t seed);

/* Draws `next`, the card that the coming move will leave behind. */
void cards_draw_next(struct game *game);

/* Does to the player what a card does. `cell` is where it lay. */
void cards_take(struct game *game, struct card card, int32_t cell, struct game_events *events);

/* Lets poison work, cards grow and fuses burn for one move, except in the `vacant` cell. */
void cards_age(struct game *game, int32_t vacant, struct game_events *events);

/* Adds an event about the card in a cell. */
void cards_report(const struct game *game, enum cards_event type, int32_t cell,
                  struct game_events *events);

/* Makes a whole move to a cell that game_target gave. */
void cards_step(struct game *game, int32_t cell, struct game_events *events);

/* Whether and how the game has ended. */
enum cards_outcome cards_judge(const struct game *game);

/* The points of the moves and the coins; in a puzzle, the moves. */
int64_t cards_score(const struct game *game);

/* A hash of the board and the player, whatever the number of moves. */
uint64_t cards_position_hash(const struct game *game);

/* The table's describe, save and load. */
void cards_describe(const void *state, struct json *json);
void cards_save(const void *state, struct buffer *out);
void *cards_load(const void *level, const struct ini *ini, struct game_error *error);

#endif
