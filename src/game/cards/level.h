/* A level of Cards: its numbers, its kinds of card, its hero, its board and its deck. */
#ifndef GAME_CARDS_LEVEL_H
#define GAME_CARDS_LEVEL_H

#include "game/cards.h"

enum {
    CELL_LIMIT = CARDS_SIDE_LIMIT * CARDS_SIDE_LIMIT,
    DECK_LIMIT = 200,
    KIND_LIMIT = 32,
    FUSE_LIMIT = 9,
    WRITTEN_LIMIT = 9999,    /* of a number in a level */
    VALUE_LIMIT = 999999999, /* of a card in play */
    ID_SIZE = 24,
    NAME_SIZE = 256,
    DESCRIPTION_SIZE = 768,
};

/* The kinds that every level has. */
enum { KIND_PLAYER, KIND_GREEN, KIND_RED, KIND_BLANK, KIND_STONE, KIND_BUILT_IN, KIND_ANY = -1 };

struct kind {
    struct cards_kind seen; /* points into the arrays below */
    int32_t chance;         /* its share of the deal, where the level lists it */
    int32_t value_base;
    int32_t value_spread; /* its share of the level's spread of values */
    int32_t value_limit;
    int32_t fuse;
    uint32_t contents; /* of a chest: a bit for each kind */
    int32_t remains;   /* the kind that a blast turns it into */
    int32_t face;
    int32_t colour;
    struct ini_span contents_text;
    struct ini_span remains_text;
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char description[DESCRIPTION_SIZE];
};

/* The rules that a hero can change. */
struct hero {
    int32_t blade_wear;    /* the share of a cut that the blade loses */
    int32_t poison_effect; /* on health, each move */
    bool wraps;
};

/* A card as a level asks for it. */
struct pattern {
    int32_t kind;  /* or KIND_ANY */
    int32_t value; /* or 0 for a random one */
};

struct cards_level {
    int32_t width;
    int32_t height;
    int32_t health;
    int32_t max_health;
    int32_t points_per_move;
    int32_t points_per_level;
    int32_t start_level;
    int32_t red_chance_per_level;
    int32_t red_chance_max;
    int32_t value_base;
    int32_t value_per_level;
    bool show_next;
    bool planner_par;
    enum cards_goal goal;
    int32_t goal_health;
    int32_t move_limit;
    int32_t par;
    int32_t order;

    struct hero hero;
    bool has_hero;
    uint32_t extras; /* the kinds dealt beside green and red, a bit each */
    uint32_t used;   /* every kind that can appear */
    bool restless;   /* some card changes by itself */
    bool has_walls;
    struct pattern refill; /* what is dealt once the deck is out */
    int32_t deck_count;
    struct pattern deck[DECK_LIMIT];
    struct pattern board[CELL_LIMIT];
    int8_t neighbours[CELL_LIMIT][DIRECTION_COUNT]; /* a cell, or -1 past an edge */

    struct ini_span hero_text;
    struct ini_span extras_text;
    struct ini_span refill_text;
    char name[NAME_SIZE];
    char group[NAME_SIZE];
    char description[DESCRIPTION_SIZE];
    int32_t kind_count;
    struct kind kinds[KIND_LIMIT];
};

extern const struct field cards_level_fields[];
extern const struct field cards_kind_fields[];
extern const struct field cards_hero_fields[];
extern const char *const cards_goal_names[];

/* The smaller of two numbers. */
static inline int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* The bit of a kind in a set of them. */
static inline uint32_t kind_bit(int32_t kind)
{
    return 1U << (uint32_t)kind;
}

/* Whether the cards of a kind carry a number. */
static inline bool kind_has_value(const struct kind *kind)
{
    return kind->seen.effect >= CARDS_HEAL && kind->seen.effect <= CARDS_BOMB;
}

/* The table's parse_level. */
void *cards_level_parse(const struct ini *ini, struct game_level_info *info,
                        struct game_error *error);

/* The table's fingerprint, and the hero's part in it. */
uint64_t cards_fingerprint(const void *data);
uint64_t cards_hero_fingerprint(uint64_t hash, const struct cards_level *level);

/* Reads every `[card]` and `[hero]`, and makes the level's hero its player. */
bool cards_kinds_read(struct cards_level *level, const struct ini *ini, struct game_error *error);

/* Finds a kind by its id. */
bool cards_kind_find(const struct cards_level *level, struct ini_span id, int32_t *kind,
                     struct game_error *error);

/* Reads a list of ids as a set of kinds that carry a number. */
bool cards_kinds_list(const struct cards_level *level, struct ini_span list, uint32_t *kinds,
                      struct game_error *error);

/* Reads the board, the deck and the refill. */
bool cards_layout_read(struct cards_level *level, const struct ini *ini, struct game_error *error);

#endif
