/*
 * Where the player's files live. Opening a store touches nothing: each file is read when it is
 * first needed, and each folder is made when something is first written to it.
 */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "game/buffer.h"

struct store;

enum store_place {
    STORE_CONFIG, /* settings */
    STORE_LEVELS, /* the player's levels */
    STORE_STATE,  /* saves, records, inheritances and replays */
    STORE_PLACE_COUNT,
};

/* A store under `directory`, or in the XDG folders when that is NULL. */
struct store *store_open(const char *directory);

/* A store without files: records and inheritances last as long as their slot does. */
struct store *store_open_nowhere(void);

/* The same, except that the player's levels can be read. */
struct store *store_open_for_levels(void);

/* Puts a store that has no slot under `directory`. Its settings are then read from there. */
void store_move(struct store *store, const char *directory);

/* Releases it, after its slots. Takes NULL. */
void store_close(struct store *store);

/* The folder of a place, which may not exist yet. NULL when the store has none. */
const char *store_directory(const struct store *store, enum store_place place);

/* Whether it has one. The error says why not. */
bool store_has_folder(const struct store *store, enum store_place place, struct game_error *error);

/*
 * Appends the warning that something could not be written or locked, if there is one. Play goes on,
 * and the next comes only when a write has worked in between. Ask after each checkpoint.
 */
bool store_take_warning(struct store *store, struct buffer *text);

/*
 * Appends that a game was left with moves unsaved, if one was: ask on the way out. Returns whether
 * that is a failure, which it is not in a folder that was never there to be written to.
 */
bool store_tell_loss(const struct store *store, struct buffer *text);

/* A number that differs from call to call and from run to run, for seeds. */
uint64_t store_entropy(void);

#endif
