/*
 * Cards: a board of cards, one of them the player, who takes a neighbour with every move.
 * Play it through session.h. `state` below is what session_state returns.
 */
#ifndef GAME_CARDS_H
#define GAME_CARDS_H

#include "game/session.h"

enum { CARDS_SIDE_LIMIT = 7, CARDS_PLAYER_ID = 0 };
enum { CARDS_ART_WIDTH = 11, CARDS_ART_HEIGHT = 8, CARDS_KIND_NUMBERS = 9 };

enum cards_verb { CARDS_MOVE, CARDS_HINT, CARDS_USE, CARDS_CHOOSE };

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

    CARDS_FIRED,       /* a trigger of `kind`: card `id`, or else a relic, hero, act or tier */
    CARDS_STRUCK,      /* the player, who stays at `from`, struck boss `id` */
    CARDS_HIT,         /* card `id` lost `amount`, and has `total` left */
    CARDS_SLAIN,       /* monster `id` died where it lay; what it leaves follows */
    CARDS_GREW,        /* card `id` changed by `amount`, up or down, to `total` */
    CARDS_SHIFTED,     /* card `id` went `from` one cell `to` another */
    CARDS_AIMED,       /* after the next move a blow of `amount` lands on the cell */
    CARDS_LANDED,      /* it did */
    CARDS_BROKE,       /* the blade is used up */
    CARDS_SPENT,       /* `amount` coins are gone, and `total` are left */
    CARDS_CHARGED,     /* the ability has `total` of the `amount` that it needs */
    CARDS_USED,        /* the ability of hero `kind` */
    CARDS_DOUBLED,     /* a card counts twice, for `amount`; with 0, the next good one will */
    CARDS_TOUGHENED,   /* the greatest health changed by `amount`, to `total` */
    CARDS_BOSS_CAME,   /* as card `id` */
    CARDS_BOSS_BEATEN, /* card `id` */
    CARDS_ACT_BEGAN,   /* act number `total`, of `kind`, on a whole new board */
    CARDS_SHOP_OPENED,
    CARDS_SHOP_LEFT,
    CARDS_GAINED,    /* the relic `kind` */
    CARDS_ADDED,     /* to the deck, a card of `kind` and value `amount` */
    CARDS_DISCARDED, /* the same, out of the deck for good */
    CARDS_SHUFFLED,  /* the deck had run out, and its `total` cards are dealt again */
    CARDS_ADVISED,   /* a hint that is no move: `kind` is the verb, with `detail` or `amount` */
};

/* The sort of a card. It also says what taking it does, unless the card has its own `on_take`. */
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
    CARDS_GOAL_BOSS,    /* beat one */
    CARDS_GOAL_SURVIVE, /* to the move limit */
};

enum cards_outcome { CARDS_PLAYING, CARDS_WON, CARDS_DEAD, CARDS_STUCK, CARDS_OUT_OF_MOVES };

enum cards_role {
    CARDS_ROLE_CARD,
    CARDS_ROLE_BOSS,
    CARDS_ROLE_RELIC,
    CARDS_ROLE_HERO,
    CARDS_ROLE_TIER,
    CARDS_ROLE_ACT,
};

enum cards_phase { CARDS_ON_BOARD, CARDS_IN_SHOP, CARDS_DISCARDING };

/* A kind of card, or anything else that has a face. It belongs to the level, and its words are
 * English. */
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

    enum cards_role role;
    bool has_value;     /* its cards carry a number */
    const char *art;    /* rows of `x` and `.`, with `/` between them; "" to go by `face` */
    const char *mark;   /* one character; "" to go by `face` */
    const char *letter; /* the same in ASCII */
    const char *rules;  /* its triggers as they were written, a line for each key */
    /* The numbers in those. `$1` to `$9` in a description stand for them. */
    int32_t numbers[CARDS_KIND_NUMBERS];
    int32_t price;    /* 0 when no shop sells it */
    const char *feat; /* how to open it; "" when it is open from the start */

    const char *ability_name; /* a hero's; "" for none */
    const char *ability_description;
    int32_t charge; /* the moves that charge it */
    bool is_aimed;  /* `use` takes a direction */

    bool is_harmful;  /* taking it costs its number, as with a monster or spikes */
    bool fuse_blasts; /* the end of its fuse may bring a blast */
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

    bool is_puzzle;                /* it has a goal, and leaves nothing to chance */
    bool is_fresh;                 /* a puzzle that was made from the seed */
    const struct cards_kind *hero; /* the player's card has the same under the id "player" */
    int32_t charge;                /* the ability is ready at `hero->charge` */
    int32_t punch;                 /* what a strike takes off a boss, beside the blade */
    bool is_doubling;              /* the next good card counts twice */
    bool has_advice;               /* a hint was taken, and is `advice` instead of a move */
    struct game_command advice;

    /* An adventure has acts. In any other level the rest is zeros. */
    int32_t act_count;
    int32_t act_number; /* from 1 */
    const struct cards_kind *act;
    const struct cards_kind *boss; /* of this act, known from its start */
    const struct cards_kind *tier; /* NULL for none */
    int32_t tier_number;           /* from 1; the tiers below it are in force too */
    enum cards_phase phase;
    int32_t act_moves; /* made in this act */
    int32_t shop_at;   /* the move of the act that deals the shop, or 0 */
    int32_t boss_at;   /* the same for the boss */
    int32_t boss_full; /* the number that the boss came with; 0 until then */
    int32_t fury;      /* what a monster gains as it is dealt, for the boss being kept waiting */
    int32_t bosses_beaten;
    int32_t deck_size;
    int32_t pile_size;   /* the cards still to be dealt before a shuffle, after the next one */
    const char *lesson;  /* what a first run has to say now, in English, or NULL */
    int32_t boss_health; /* the number that the boss will come with */
    const struct cards_kind *killer; /* what dealt the last blow; NULL unless the player is dead */
};

/* Like cards of an adventure's deck, or of one that a hero or an act brings. */
struct cards_stack {
    const struct cards_kind *kind;
    int32_t value;
    int32_t count;
    int32_t left;   /* how many of them are still in the pile */
    bool is_of_act; /* they leave with the act */
};

enum cards_deed {
    CARDS_BUY_RELIC,
    CARDS_BUY_CARD,
    CARDS_BUY_HEALTH,  /* `value` of it */
    CARDS_BUY_DISCARD, /* leads to a choice among the deck, and is paid for there */
    CARDS_BUY_STOCK,   /* new relics and cards in place of those on offer */
    CARDS_DISCARD,
    CARDS_LEAVE, /* the shop, or the choice among the deck */
};

/* One entry of a pending choice. */
struct cards_option {
    enum cards_deed deed;
    const struct cards_kind *kind; /* of a relic or a card, else NULL */
    int32_t value;
    int32_t price;
    bool is_sold;
    const struct game_refusal *refusal; /* why it cannot be chosen, or NULL */
};

/* What a card will do by itself. */
struct cards_intent {
    int32_t moves;    /* 1 is after the coming move */
    const char *deed; /* a few English words: "takes aim" */
};

/* What a command would leave, as far as the player can know. */
struct cards_forecast {
    enum cards_outcome outcome;
    int64_t health;
    int64_t blade;
    int64_t shields;
    int64_t poison;
    int64_t coins;
    int32_t boss_harm; /* what bosses would lose */
    bool is_uncertain; /* a chest or an unseen deal, both counted as blank, could change it */
};

/* Something of a level, as a player's profile knows it. */
struct cards_entry {
    const struct cards_kind *kind;
    bool is_open;   /* it can be chosen, or met */
    bool is_known;  /* it has been held or met in a run */
    bool is_chosen; /* the hero or tier that the next run begins with */
    int32_t wins;   /* with this hero or relic, on this tier, or over this boss */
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

/*
 * The card that will be dealt after `skipped` others. False when the player may not know it.
 * Outside puzzles, one that a trigger is sure to turn into another is given as that other.
 */
bool cards_upcoming(const void *state, int32_t skipped, struct cards_card *card);

/* The cell that a move leads to. False when an edge or a wall is in the way. */
bool cards_destination(const void *state, enum direction direction, struct point *cell);

/* The level's kind with this id, or NULL. A card comes before anything else of that id. */
const struct cards_kind *cards_kind_named(const void *state, const char *id);

/* The kinds that the level uses, counted from 0, the player's first. NULL after the last. */
const struct cards_kind *cards_kind_used(const void *state, size_t index);

/* The kinds that a chest may hold, counted from 0. NULL after the last. */
const struct cards_kind *cards_kind_held(const void *state, const struct cards_kind *chest,
                                         size_t index);

/* The blow that will land on a cell after the next move, or 0. */
int32_t cards_threat(const void *state, struct point cell);

/* What the card in a cell will do by itself, counted from 0, soonest first. False after the last.
 */
bool cards_intent(const void *state, struct point cell, size_t index, struct cards_intent *intent);

/* Tries a move or the ability. False when it would be refused. */
bool cards_forecast(const void *state, const struct game_command *command,
                    struct cards_forecast *forecast);

/* The relics held, counted from 0. NULL after the last. */
const struct cards_kind *cards_relic(const void *state, size_t index);

/* How far a relic has counted towards its `period`, which is 0 when it counts nothing. */
int32_t cards_relic_count(const void *state, size_t index, int32_t *period);

/* An adventure's deck, counted from 0, in an order that tells nothing. False after the last. */
bool cards_stack(const void *state, size_t index, struct cards_stack *stack);

/* The entry that `choose number` picks, from 1. False after the last, and with nothing pending. */
bool cards_option(const void *state, int32_t number, struct cards_option *option);

/* The cards that a hero or an act brings, counted from 0. False after the last. */
bool cards_brought(const struct level *level, const struct cards_kind *owner, size_t index,
                   struct cards_stack *stack);

/* All of one role that an adventure can meet, counted from 0. False after the last. */
bool cards_collection(const struct level *level, const struct profile *profile,
                      enum cards_role role, size_t index, struct cards_entry *entry);

/*
 * Plays a session again. A puzzle is saved by being solved. Any other game is saved by living five
 * moves longer than it did or, where a short search finds no such way, by outliving its last move.
 * A session that kept no moves gives only the health that it has now.
 */
struct cards_review cards_review(const struct session *session);

/* Releases what cards_review returned. */
void cards_review_free(struct cards_review *review);

#endif
