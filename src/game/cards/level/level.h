/* A level of Cards: its numbers, its kinds of card, its hero, its board and its deck. */
#ifndef GAME_CARDS_LEVEL_LEVEL_H
#define GAME_CARDS_LEVEL_LEVEL_H

#include "game/cards.h"
#include "game/core/label.h"

enum {
    CELL_LIMIT = CARDS_SIDE_LIMIT * CARDS_SIDE_LIMIT,
    DECK_LIMIT = 200,
    FUSE_LIMIT = 9,
    WRITTEN_LIMIT = 9999,    /* of a number in a level */
    VALUE_LIMIT = 999999999, /* of a card in play */
    ID_SIZE = 24,
    NAME_SIZE = 256,
    DESCRIPTION_SIZE = 768,
};

/* The kinds that every level has. */
enum { KIND_PLAYER, KIND_GREEN, KIND_RED, KIND_BLANK, KIND_STONE, KIND_BUILT_IN, KIND_ANY = -1 };

/* Places in the level's table of kinds, lowest first: the order in which the deal tries them. */
struct kind_list {
    uint16_t *items;
    int32_t count;
};

_Static_assert(INI_SECTION_LIMIT < UINT16_MAX - KIND_BUILT_IN, "no file has too many kinds");

struct kind {
    struct cards_kind seen; /* points into the arrays below */
    int32_t chance;         /* its share of the deal, where the level lists it */
    int32_t value_base;
    int32_t value_spread; /* its share of the level's spread of values */
    int32_t value_limit;
    int32_t fuse;
    struct kind_list contents; /* of a chest */
    int32_t remains;           /* the kind that a blast turns it into */
    uint64_t id_hash;
    bool is_used;  /* it can appear in this level */
    bool is_drawn; /* with a random value */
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

    int32_t rules_version;
    struct hero hero;
    bool has_hero;
    struct kind *kinds; /* the built-in ones, then the others in the order of their sections */
    int32_t kind_count;
    struct kind_list extras; /* the kinds dealt beside green and red */
    bool deals_any;          /* some card is left to chance: `?` */
    bool has_extras;         /* it uses a kind that is not built in */
    bool has_bombs;
    bool restless; /* some card grows, withers or has a fuse */
    bool has_walls;
    struct pattern refill; /* what is dealt once the deck is out */
    int32_t deck_count;
    struct pattern deck[DECK_LIMIT];
    struct pattern board[CELL_LIMIT];
    int8_t neighbours[CELL_LIMIT][DIRECTION_COUNT]; /* a cell, or -1 past an edge */

    struct ini_span hero_text;
    struct ini_span extras_text;
    struct ini_span refill_text;
    struct label label;
    const struct kind **by_id; /* the kinds in alphabetical order */
};

/* The smaller of two numbers. */
static inline int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Whether the cards of a kind carry a number. */
static inline bool kind_has_value(const struct kind *kind)
{
    return kind->seen.effect >= CARDS_HEAL && kind->seen.effect <= CARDS_BOMB;
}

/* A puzzle is a level with a goal. It leaves nothing to chance. */
static inline bool cards_is_puzzle(const struct cards_level *level)
{
    return level->goal != CARDS_GOAL_NONE;
}

/* The table's parse_level and free_level. */
void *cards_level_parse(const struct ini *ini, struct game_level_info *info,
                        struct game_error *error);
void cards_level_free(void *data);

#endif
