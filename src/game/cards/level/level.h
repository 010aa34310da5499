/* A level of Cards: its numbers, its kinds of card, its hero, its board and its deck. */
#ifndef GAME_CARDS_LEVEL_LEVEL_H
#define GAME_CARDS_LEVEL_LEVEL_H

#include "game/cards.h"
#include "game/core/label.h"
#include "game/core/pool.h"
#include "game/core/trigger.h"

enum {
    CELL_LIMIT = CARDS_SIDE_LIMIT * CARDS_SIDE_LIMIT,
    DECK_LIMIT = 200,
    FUSE_LIMIT = 9,
    WRITTEN_LIMIT = 9999,    /* of a number in a level */
    VALUE_LIMIT = 999999999, /* of a card in play */
    ID_SIZE = 24,
    ART_SIZE = (CARDS_ART_WIDTH + 1) * CARDS_ART_HEIGHT,
    MARK_SIZE = 8,
    COUNTER_LIMIT = 3,  /* the triggers of one kind that count */
    BROUGHT_LIMIT = 24, /* the cards of a hero, or of an act */
    FRESH_PAR_LIMIT = 16,
    ACT_LIMIT = 9,
    TIER_LIMIT = 9,
    RELIC_LIMIT = 16, /* held at once */
};

/* When triggers fire. A card has the first five for itself alone; it hears the others. */
enum moment {
    ON_TAKE,
    ON_TURN,
    ON_DEATH,
    ON_FUSE,
    ON_ARRIVE,
    ON_GAIN,
    ON_ACT,
    ON_MEET,
    ON_KILL,
    ON_HURT,
    ON_HEAL,
    ON_SPILL,
    ON_BLOCK,
    ON_BREAK,
    ON_COINS,
    ON_DEAL,
    ON_USE,
    ON_DYING,
    ON_ABILITY,
    MOMENT_COUNT,
};

/* The kinds that every level has. */
enum { KIND_PLAYER, KIND_GREEN, KIND_RED, KIND_BLANK, KIND_STONE, KIND_BUILT_IN, KIND_ANY = -1 };

/* Places in the level's table of kinds. Cards come lowest first, as the deal tries them. */
struct kind_list {
    uint16_t *items;
    int32_t count;
};

_Static_assert(INI_SECTION_LIMIT < UINT16_MAX - KIND_BUILT_IN, "no file has too many kinds");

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

/* A card, a boss, a relic, a hero, a tier or an act. */
struct kind {
    struct cards_kind seen;          /* points into the arrays below, and the level's pool */
    uint32_t moments;                /* a bit for each that it has triggers for */
    uint8_t first[MOMENT_COUNT + 1]; /* where each moment's triggers start */
    struct trigger_list triggers;
    bool is_steadfast; /* no other card can change it */
    int32_t chance;    /* its share of the deal, where the level lists it */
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

    int32_t stock; /* the number on the card that a shop sells */
    int32_t wins_needed;
    int32_t bosses_needed;
    bool is_dealt; /* the level is of an edition that knows it */

    struct hero rules;
    struct cards_kind as_player;
    int32_t health;                        /* a hero's, or 0 for the level's */
    struct pattern brought[BROUGHT_LIMIT]; /* by a hero or an act */
    int32_t brought_count;
    struct kind_list bosses; /* of an act, which has one of them */
    int32_t shop_at;
    int32_t boss_at;

    struct ini_span *trigger_text; /* by moment, until the triggers are read */
    struct ini_span deck_text;
    struct ini_span bosses_text;
    struct ini_span contents_text;
    struct ini_span remains_text;
    char id[ID_SIZE];
    char art[ART_SIZE];
    char mark[MARK_SIZE];
    char letter[MARK_SIZE];
    struct buffer written; /* its triggers, as `seen.rules` has them */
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
    bool planner_buys_cards;
    enum cards_goal goal;
    int32_t goal_health;
    int32_t move_limit;
    int32_t par;
    bool is_fresh;
    int32_t coins;
    int32_t punch;
    int32_t fury_period;
    int32_t shop_health;
    int32_t health_price;
    int32_t discard_price;
    int32_t restock_price;

    int32_t rules_version;
    int32_t hero;       /* a kind; KIND_PLAYER when the level names none */
    struct kind *kinds; /* built-in cards, other cards and bosses in the file's order, the rest */
    int32_t kind_count; /* of the cards and bosses */
    int32_t total_count;
    struct kind_list relics; /* held from the start */
    struct kind_list acts;
    struct kind_list tiers;
    int32_t merchant;
    bool is_puzzle;          /* it has a goal, and leaves nothing to chance once it has begun */
    bool is_composed;        /* it uses written triggers, a boss, relics, coins or acts */
    uint32_t cards_moments;  /* those that any of its cards has triggers for */
    struct kind_list extras; /* the kinds dealt beside green and red */
    bool deals_any;          /* some card is left to chance: `?` */
    bool has_extras;         /* it uses a kind that is not built in, or is composed */
    bool has_fuses;
    bool has_chests;
    bool has_walls;
    struct pattern refill; /* what is dealt once the deck is out */
    int32_t deck_count;
    struct pattern deck[DECK_LIMIT];
    struct pattern board[CELL_LIMIT];
    /* A cell, or -1 past an edge. The second table is for a hero who wraps. */
    int8_t neighbours[2][CELL_LIMIT][DIRECTION_COUNT];

    struct ini_span base_text;
    struct ini_span relics_text;
    struct ini_span acts_text;
    struct ini_span tiers_text;
    struct ini_span merchant_text;
    struct ini_span hero_text;
    struct ini_span extras_text;
    struct ini_span refill_text;
    struct label label;
    const struct kind **by_id; /* the cards and bosses in alphabetical order */
    struct pool pool;          /* of the kinds' words */
};

/* The smaller of two numbers. */
static inline int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Whether the cards of a kind carry a number. */
static inline bool kind_has_value(const struct kind *kind)
{
    return kind->seen.has_value;
}

/* Whether a kind lies on the board. */
static inline bool kind_is_card(const struct kind *kind)
{
    return kind->seen.role <= CARDS_ROLE_BOSS;
}

/* Whether a kind has triggers for a moment. */
static inline bool kind_hears(const struct kind *kind, enum moment moment)
{
    return (kind->moments >> moment & 1U) != 0;
}

/* Whether a level is played in acts. */
static inline bool cards_is_adventure(const struct cards_level *level)
{
    return level->acts.count > 0;
}

/* Whether the score is the number of moves that the goal took. */
static inline bool cards_counts_moves(const struct cards_level *level)
{
    return level->goal != CARDS_GOAL_NONE && level->goal != CARDS_GOAL_SURVIVE;
}

/* The table's parse_level and free_level. */
void *cards_level_parse(const struct ini *ini, struct game_level_info *info,
                        struct game_error *error);
void cards_level_free(void *data);

#endif
