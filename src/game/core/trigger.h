/*
 * Behaviour as data: at a moment, if some conditions hold, a list of effects.
 *
 *     on_kill = if not summoned every 3: heal 1, drain overkill to neighbours | gold 2
 *
 * A game supplies the words, as tables. This reads values into numbers of rows, keeps count and
 * bounds chains; the game tests the conditions and does the effects.
 */
#ifndef GAME_CORE_TRIGGER_H
#define GAME_CORE_TRIGGER_H

#include "game/ini.h"

enum {
    TRIGGER_NONE = -1,
    TRIGGER_EFFECT_LIMIT = 8,    /* in one list */
    TRIGGER_CONDITION_LIMIT = 4, /* of one trigger */
    TRIGGER_LIST_LIMIT = 32,     /* triggers of one owner */
    TRIGGER_AMOUNT_LIMIT = 999,
    TRIGGER_DEPTH_LIMIT = 8,   /* triggers that set each other off */
    TRIGGER_CHAIN_LIMIT = 256, /* triggers in one action */
};

enum trigger_argument { TRIGGER_BARE, TRIGGER_NUMBER, TRIGGER_ID };

/*
 * What every row of a game's tables starts with. `needs` and `gives` are bits of the game's own
 * choosing, such as "there is a victim": a word is refused where something that it needs is not
 * given, by the owner or by the moment.
 */
struct trigger_word {
    const char *name;
    const char *sentence; /* for a player, with %s for the argument */
    enum trigger_argument argument;
    uint32_t needs;
    const char *target; /* an effect's, when none is written; NULL when it takes none */
    bool harmful;       /* an effect that nobody would want done to them */
    int32_t kind;       /* what sort of thing an id must name */
    uint32_t gives;     /* a moment's */
};

/* Rows of `size` bytes that start with a name. The last has NULL for one. */
struct trigger_table {
    const void *rows;
    size_t size;
};

/* clang-format off */
#define TRIGGER_TABLE(rows) {(rows), sizeof *(rows)}
/* clang-format on */

struct trigger_grammar {
    struct trigger_table moments;
    struct trigger_table conditions;
    struct trigger_table effects;
    struct trigger_table targets;
    struct trigger_table quantities; /* words that may stand for a number */
    const char *implied;             /* the effect that a lone id stands for, or NULL */
    /*
     * Looks up an id among a level's content, and gives the name that a player knows it by.
     * `error` is NULL where a miss is no mistake, which is only with `implied`.
     */
    bool (*find)(const void *level, int32_t kind, struct ini_span id, int32_t *found,
                 struct game_error *error);
    const char *(*name)(const void *level, int32_t found);
};

/* A condition or an effect, as it was written. */
struct trigger_term {
    int16_t row;
    int16_t quantity; /* the row of one that stands for `amount`, or TRIGGER_NONE */
    int32_t amount;   /* the number, or what the id named */
    int16_t target;   /* an effect's; TRIGGER_NONE when it has none */
    int16_t reach;    /* the target's number */
    bool negated;     /* a condition's */
};

enum trigger_pace {
    TRIGGER_ALWAYS,
    TRIGGER_EVERY,  /* each Nth time that the conditions hold */
    TRIGGER_STREAK, /* the same, but the count starts again when they do not */
    TRIGGER_FIRST,  /* the first N times, until the game clears the count */
};

struct trigger {
    int32_t moment;
    enum trigger_pace pace;
    int32_t period;  /* the N of its pace */
    int32_t counter; /* which of its owner's counters it uses; for the game to assign */
    bool implied;    /* it was written as a lone id */
    bool silent;     /* the player is not told of it; for the game to set */
    struct trigger_term conditions[TRIGGER_CONDITION_LIMIT];
    int32_t condition_count;
    struct trigger_term effects[TRIGGER_EFFECT_LIMIT];
    int32_t effect_count;
};

/* The triggers of one owner. Set the first two members; free `items`. */
struct trigger_list {
    const struct trigger_grammar *grammar;
    const void *level;
    struct trigger *items;
    size_t count;
    size_t capacity;
};

/* How far triggers have set each other off. Start each action with `{0}`. */
struct trigger_chain {
    int32_t depth;
    int32_t length;
};

/* A row of a table of words. */
const struct trigger_word *trigger_word(struct trigger_table table, int32_t row);

/* Finds the row with a name. The error, in which `what` names the table, offers the nearest. */
bool trigger_find(struct trigger_table table, const char *what, struct ini_span name, int32_t *row,
                  struct game_error *error);

/* Appends the triggers that a value gives for a moment. `given` is what their owner gives. */
bool trigger_read(struct trigger_list *list, int32_t moment, uint32_t given, struct ini_span value,
                  struct game_error *error);

/* Reads a plain list of effects, with no moment and no targets, in the words of `list`. */
bool trigger_read_effects(const struct trigger_list *list, uint32_t given, struct ini_span value,
                          struct trigger_term effects[TRIGGER_EFFECT_LIMIT], int32_t *count,
                          struct game_error *error);

/* Counts a moment at which a trigger's conditions held or not. Returns whether it is due. */
bool trigger_count(const struct trigger *trigger, bool holds, int16_t *counter);

/* Whether one more trigger may fire. If so, call trigger_leave after its effects. */
bool trigger_enter(struct trigger_chain *chain);

/* Ends what trigger_enter began. */
void trigger_leave(struct trigger_chain *chain);

#endif
