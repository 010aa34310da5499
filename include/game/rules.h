/*
 * A game is one constant table. Saves, replays, undo, previews, the line modes and bot runs are
 * written once over it. Play through session.h; the table is for those who write a game or a bot.
 *
 * `level` is what parse_level returned. It never changes and outlives every state made from it.
 */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "game/command.h"
#include "game/event.h"
#include "game/field.h"
#include "game/profile.h"
#include "game/random.h"

enum { GAME_SETTLED = 1000 }; /* the progress of work that is done */

/* A file's name and bytes. */
struct game_source {
    const char *file;
    const void *bytes;
    size_t size;
};

/* A kind of section that a game's level files may hold. */
struct game_section {
    const char *kind;
    const struct field *fields; /* its keys; NULL for a grid */
    bool named;                 /* `[kind name]` instead of `[kind]` */
    const char *family;         /* kinds of one family share their names; NULL stands for `kind` */
};

/* What menus and lists say about a level. The strings belong to the level and are never NULL. */
struct game_level_info {
    const char *name;
    const char *description;
    const char *group;    /* levels of one group share a submenu: "Puzzles"; "" for none */
    int32_t order;        /* its place in lists, lowest first */
    bool endless;         /* it cannot end, so it has no record and keeps no log of moves */
    bool rewinds;         /* moves can be undone, also after the end */
    bool lower_is_better; /* the score counts moves */
    bool has_goal;        /* it can be won, and only a win sets a record: a puzzle */
    /* The version of the rules that it is played by. This is set before parse_level is called. */
    int32_t rules_version;
    bool is_seeded; /* a puzzle that is another one on every seed */
    int32_t side;   /* the most cells that a board of it has in a row or a column */
};

/* How a game stands. */
struct game_status {
    bool over;
    bool won;
    bool assisted;     /* help was taken, so it sets no record */
    int64_t score;     /* what records compare */
    int64_t reached;   /* what a bot's run is measured by: the score, or the deepest floor */
    const char *cause; /* what ended it, or NULL; a constant or the level's */
    bool revealed;     /* it ended by showing its puzzle's solution, so no later game solves that */
};

struct game_bot {
    const char *name;
    size_t memory_size; /* bytes, zeroed before each game, that it keeps between moves */
    /* Picks a command, knowing only what a player sees. False when it gives up. */
    bool (*choose)(const void *state, void *memory, struct random *random,
                   struct game_command *command);
};

/* Files of another program that a game can turn into a level. */
struct game_import {
    struct game_source map;
    struct game_source scenario; /* `file` is NULL when there is none */
    int32_t count;               /* how many of its rows to take; 0 for all that fit */
};

/* What a player asks to begin a game with. */
struct game_outset {
    const char *hero; /* an id, or NULL to leave it to the profile */
    const char *tier; /* likewise */
    bool all_open;    /* nothing has to be earned first */
};

struct game_appraiser;
struct game_referee;
struct game_drawing;

struct game_rules {
    const char *name;                     /* in commands, files and its level's main section */
    const char *default_level;            /* the id of a level */
    const char *daily_level;              /* the same, or NULL */
    const struct game_section *sections;  /* ends with `{0}` */
    const struct game_verb *verbs;        /* ends with `{0}` */
    const struct game_event_type *events; /* by the game's own enum */
    const struct game_bot *bots;          /* ends with `{0}`; may be NULL */
    int32_t bot_move_limit;               /* where a bot's game is stopped */

    /* Reads sections of the kinds above. `ini` outlives the level. NULL on an error. */
    void *(*parse_level)(const struct ini *ini, struct game_level_info *info,
                         struct game_error *error);
    void (*free_level)(void *level);

    void *(*create)(const void *level, uint32_t seed, const struct profile *profile);
    void *(*copy)(const void *state);
    void (*destroy)(void *state);

    /*
     * The only way to change a state. The command has passed command_check and the game is not
     * over. NULL accepts it; a refusal changes nothing and adds no event. `events` may be NULL.
     */
    const struct game_refusal *(*apply)(void *state, const struct game_command *command,
                                        struct game_events *events);
    /* Adds commands that would be accepted: all of them, or examples where a verb takes any cell.
     */
    void (*list_legal)(const void *state, struct game_commands *commands);
    struct game_status (*status)(const void *state);
    /* Adds members to an open object, which gets `game`, `seed`, `over` and `legal` elsewhere. */
    void (*describe)(const void *state, struct json *json);
    /* A quick hash of the essentials. Replays store it, so it never changes once released. */
    uint64_t (*digest)(const void *state);

    /* Writes sections of any kind but troika, session, profile, level, moves and checksum. */
    void (*save)(const void *state, struct buffer *out);
    /* Reads them, refusing a state that play could not reach. NULL on an error. */
    void *(*load)(const void *level, const struct ini *ini, struct game_error *error);

    /* The rest may be NULL. */

    /* Adds what a finished game leaves to its player's profile. */
    void (*bequeath)(const void *state, struct profile *profile);
    /* The score to beat, or 0 for none. May take a few milliseconds. */
    int64_t (*par)(const void *level, uint32_t seed);
    /* The slow checks of a level, such as solving a puzzle. */
    bool (*prove_level)(const void *level, const struct ini *ini, struct game_error *error);
    /* Writes the text of a level. */
    bool (*import)(const struct game_import *import, struct buffer *out, struct game_error *error);
    /*
     * Does a few milliseconds of the work that commands left pending, and returns the progress, up
     * to GAME_SETTLED. Calling it changes no outcome: `apply` finishes whatever it needs itself.
     */
    int32_t (*settle)(void *state);
    /*
     * A hash of all in a level that affects play, and of nothing else. Records are kept under it,
     * so it never changes for a level that plays as before. Without it, the level's text is hashed.
     */
    uint64_t (*fingerprint)(const void *level);

    /*
     * Raised by a correction that changes where commands lead. A save or a replay names the version
     * that it began with and goes on by that one. 0 means 1.
     */
    int32_t version;

    /*
     * Puts a choice into the profile that a game will start from. A refusal changes nothing: its
     * fault is GAME_FAULT_MISSING for what the level lacks, and for what is locked `*feat` becomes
     * the level's words on how to earn it. May be NULL.
     */
    bool (*set_out)(const void *level, const struct game_outset *outset, struct profile *profile,
                    const char **feat, struct game_error *error);

    /* What `troika check` and the editor say of a level. Private to the program; may be NULL. */
    const struct game_appraiser *appraiser;

    /*
     * Appends the puzzle that a seed makes, as the sections of a level that has it drawn. False for
     * any other level. May be NULL.
     */
    bool (*draw_puzzle)(const void *level, uint32_t seed, struct buffer *out);

    /* What the editor can draw. Private to the program too; may be NULL. */
    const struct game_drawing *drawing;
    /* What boards that compare players need to know. Private to the program; may be NULL. */
    const struct game_referee *referee;
};

#endif
