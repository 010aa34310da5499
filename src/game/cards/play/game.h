/* A game of Cards in play: one flat value, so that looking ahead is copying it. */
#ifndef GAME_CARDS_PLAY_GAME_H
#define GAME_CARDS_PLAY_GAME_H

#include "game/cards/level/level.h"

#include <string.h>

/* Where health, scores and counts stop: exact even in a reader's floating point. */
#define TOTAL_LIMIT INT64_C(999999999999999)

enum {
    OWNER_LIMIT = 2 + TIER_LIMIT + RELIC_LIMIT,
    PILE_LIMIT = 64, /* the cards of an adventure's deck */
    SHELF = 3,       /* the relics on offer in a shop, and the cards */
    HOLE_ID = -1,    /* of what stands in the cell that was left, until a card is dealt there */
};

struct card {
    int32_t value;
    int32_t id;
    uint16_t kind;
    uint16_t prize; /* the kind in a chest, which the player cannot see */
    int16_t fuse;
    int16_t counters[COUNTER_LIMIT];
};

/* What has triggers and is not on the board: the hero, the act, tiers, relics, in that order. */
struct owner {
    uint16_t kind;
    int16_t counters[COUNTER_LIMIT];
};

struct deck_card {
    uint16_t kind;
    int16_t value;
    bool is_dealt; /* since the last shuffle */
    bool is_of_act;
};

struct ware {
    uint16_t kind; /* KIND_PLAYER where the shop had nothing more to offer */
    bool is_sold;
};

/* Which of an act's own cards has been drawn. */
enum stage { STAGE_OPENING, STAGE_MERCHANT, STAGE_BOSS };

/* An adventure. */
struct run {
    struct random shop;
    int64_t earned; /* coins, spent or not */
    int32_t act;    /* from 0 */
    int32_t act_moves;
    enum stage stage;
    int32_t boss_full;
    int32_t tier; /* from 1, or 0 */
    enum cards_phase phase;
    bool has_discarded; /* in this shop */
    bool teaches;
    int32_t wins; /* the player's earlier ones, which open wares */
    int32_t bosses;
    uint16_t boss_of[ACT_LIMIT];
    struct ware wares[2 * SHELF];
    int32_t deck_count;
    struct deck_card deck[PILE_LIMIT]; /* sorted */
};

/* What only a composed level uses. */
struct parts {
    int32_t made; /* cards that were not dealt by the move's number */
    int32_t charge;
    int32_t aimer;      /* the kind that last took aim */
    enum direction way; /* of the last move */
    bool is_doubling;
    bool has_advice;
    bool has_threats;
    struct game_command advice;
    int16_t threats[CELL_LIMIT];
    uint32_t moments; /* those that any owner has triggers for */
    int32_t owner_count;
    struct owner owners[OWNER_LIMIT];
    struct run run;
};

struct game {
    const struct cards_level *level;
    const struct kind *hero;
    struct random deal;
    int64_t moves;
    int64_t health;
    int64_t max_health; /* 0 for no limit */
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
    bool escaped; /* an exit was taken, or the boss that had to be was beaten */
    bool blind;   /* a bot's picture of the game, where `guess` stands for each unknown card */
    struct card guess;
    struct card next;
    struct card cards[CELL_LIMIT]; /* late, so that a copy can stop at the end of the board */
    struct parts parts;
};

/* As saves and JSON spell a direction, or DIRECTION_COUNT, and a phase. Both end with NULL. */
extern const char *const cards_way_names[];
extern const char *const cards_phase_names[];

/* The number of cells. */
static inline int32_t game_cells(const struct game *game)
{
    return game->level->width * game->level->height;
}

/* Copies as much of a game as its level uses. */
static inline void game_copy(struct game *copy, const struct game *game)
{
    memcpy(copy, game, offsetof(struct game, cards) + (size_t)game_cells(game) * sizeof game->next);
    if (game->level->is_composed) {
        copy->parts = game->parts;
    }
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

/* The sort of a card. */
static inline enum cards_effect game_effect(const struct game *game, struct card card)
{
    return game_kind(game, card)->seen.effect;
}

/* The cell next to another as the hero walks, or -1 past an edge. */
static inline int32_t game_beside(const struct game *game, int32_t cell, enum direction direction)
{
    return game->level->neighbours[game->hero->rules.wraps][cell][direction];
}

/* Whether a card is a boss. */
static inline bool game_is_boss(const struct game *game, struct card card)
{
    return game_kind(game, card)->seen.role == CARDS_ROLE_BOSS;
}

/* The cell that a move leads to, or -1 when an edge or a wall is in the way. */
static inline int32_t game_target(const struct game *game, enum direction direction)
{
    const int32_t cell = game_beside(game, game->player, direction);
    return cell < 0 || game_effect(game, game->cards[cell]) == CARDS_WALL ? -1 : cell;
}

/* The act that an adventure has come to. */
static inline const struct kind *game_act(const struct game *game)
{
    return &game->level->kinds[game->level->acts.items[game->parts.run.act]];
}

/* Whether this is an adventure's last act. */
static inline bool game_is_last_act(const struct game *game)
{
    return game->parts.run.act + 1 == game->level->acts.count;
}

/* Whether another act follows, so that a beaten boss does not win the game. */
static inline bool game_has_next_act(const struct game *game)
{
    return game->parts.run.act + 1 < game->level->acts.count;
}

/* Whether a card of a kind is on the board. */
bool cards_lies_on_board(const struct game *game, int32_t kind);

/* How many steps lie between two cells, never over an edge. */
int32_t cards_distance(const struct game *game, int32_t one, int32_t other);

/* Adds an event about the card in a cell. */
void cards_report(const struct game *game, enum cards_event type, int32_t cell,
                  struct game_events *events);

/* A hash of the board and the player, whatever the number of moves. Replays store it. */
uint64_t cards_position_hash(const struct game *game);

#endif
