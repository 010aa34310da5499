/*
 * Cards: a board of cards, one of them the player, who takes a neighbour with every move.
 * Play it through session.h. `state` below is what session_state returns.
 */
#ifndef GAME_CARDS_H
#define GAME_CARDS_H

#include "game/session.h"

enum { CARDS_SIDE_LIMIT = 7, CARDS_PLAYER_ID = 0 };

enum cards_verb { CARDS_MOVE, CARDS_HINT };

/* `to` is the cell that an event is about, and `kind` the id of the card that is or was there. */
enum cards_event {
    CARDS_TAKEN,    /* card `id`, of value `amount`, is gone */
    CARDS_MOVED,    /* the player went `from` one cell `to` another */
    CARDS_DEALT,    /* card `id`, of value `amount`, is new */
    CARDS_HEALED,   /* by `amount` up to `total`, through a card of `kind` at `from` */
    CARDS_HURT,     /* the same, down */
    CARDS_HARDER,   /* the difficulty is now `total` */
    CARDS_CUT,      /* the blade took `amount` off a card, and `total` of it is left */
    CARDS_BLOCKED,  /* a shield stopped `amount`, and `total` shields are left */
    CARDS_ARMED,    /* the blade is now `total` */
    CARDS_SHIELDED, /* there are now `total` shields */
    CARDS_POISONED, /* for `total` moves */
    CARDS_CURED,
    CARDS_PAID,     /* `amount` coins, which make `total` */
    CARDS_OPENED,   /* a chest held a card of `kind` and value `amount` */
    CARDS_EXPLODED, /* bomb `id`, of value `amount` */
    CARDS_TURNED,   /* card `id` is now of `kind` */
    CARDS_HINTED,   /* `detail` names a direction, or is NULL when nothing wins any more */
};

/* What taking a card does. */
enum cards_effect {
    CARDS_NOTHING,
    CARDS_HEAL,
    CARDS_HARM,
    CARDS_BLADE,
    CARDS_SHIELD,
    CARDS_POISON,
    CARDS_COINS,
    CARDS_CHEST,
    CARDS_BOMB,
    CARDS_EXIT,
    CARDS_WALL,
    CARDS_PLAYER,
};

enum cards_goal {
    CARDS_GOAL_NONE,
    CARDS_GOAL_EXIT,
    CARDS_GOAL_HEALTH,
    CARDS_GOAL_CLEAR,
    CARDS_GOAL_COINS,
};

enum cards_outcome { CARDS_PLAYING, CARDS_WON, CARDS_DEAD, CARDS_STUCK, CARDS_OUT_OF_MOVES };

/* A kind of card. It belongs to the level, and its words are English. */
struct cards_kind {
    const char *id;
    const char *name;
    const char *description;
    const char *face;   /* the name of a picture */
    const char *colour; /* the name of a colour */
    enum cards_effect effect;
    int32_t growth; /* what its value gains with each move */

    int32_t value_limit;              /* its greatest value, or 0 for no limit */
    const struct cards_kind *remains; /* what a blast leaves of it, which may be itself */
};

struct cards_card {
    const struct cards_kind *kind;
    int32_t id;
    int64_t value; /* the player's is the health; 0 for a card that has none */
    int32_t fuse;  /* the moves until a bomb goes off */
};

/* All that a player sees, apart from the cards. A limit of 0 is no limit. */
struct cards_view {
    int32_t width;
    int32_t height;
    struct point player;
    enum cards_outcome outcome;
    int64_t moves;
    int64_t score;
    int64_t health;
    int64_t max_health;
    int64_t blade;
    int64_t shields;
    int64_t poison;
    int64_t coins;
    int64_t difficulty;
    int32_t points_per_level;
    int32_t points_to_go; /* until the difficulty rises */
    int32_t red_chance;   /* of a card dealt at this difficulty, in millionths */
    int32_t lowest_value;
    int32_t highest_value;
    enum cards_goal goal;
    int32_t goal_health;
    int32_t move_limit;
    int32_t deck_left; /* in a puzzle, after which one card is dealt for ever */
    bool has_hero;
    bool has_extras; /* it deals more than green and red cards */
    bool assisted;
    enum direction hint; /* DIRECTION_COUNT unless one was taken since the last move */

    int32_t blade_wear;    /* the share of a cut that the blade loses, in millionths */
    int32_t poison_effect; /* on health, each move */
    bool wraps;            /* a step off an edge leads to the far side */
    int32_t plain_chance;  /* that a new card is left to `red_chance`, in millionths */
};

/* A game looked back on. */
struct cards_review {
    int64_t *health; /* at the start and after each move */
    size_t count;
    size_t turning_point;  /* the last move, from 1, that could have saved a lost game, or 0 */
    enum direction played; /* that move, */
    enum direction better; /* and the one to make instead */
};

extern const struct game_rules cards_rules;

/* How a game stands. */
struct cards_view cards_view(const void *state);

/* The card in a cell of the board. */
struct cards_card cards_at(const void *state, struct point cell);

/* The card that will be dealt after `skipped` others. False when the player may not know it. */
bool cards_upcoming(const void *state, int32_t skipped, struct cards_card *card);

/* The cell that a move leads to. False when an edge or a wall is in the way. */
bool cards_destination(const void *state, enum direction direction, struct point *cell);

/* The level's kind of card with this id, or NULL. */
const struct cards_kind *cards_kind_named(const void *state, const char *id);

/* The kinds that the level uses, counted from 0, the player's first. NULL after the last. */
const struct cards_kind *cards_kind_used(const void *state, size_t index);

/* The kinds that a chest may hold, counted from 0. NULL after the last. */
const struct cards_kind *cards_kind_held(const void *state, const struct cards_kind *chest,
                                         size_t index);

/*
 * Plays a session again. A puzzle is saved by being solved. Any other game is saved by living five
 * moves longer than it did or, where a short search finds no such way, by outliving its last move.
 * A session that kept no moves gives only the health that it has now.
 */
struct cards_review cards_review(const struct session *session);

/* Releases what cards_review returned. */
void cards_review_free(struct cards_review *review);

#endif
