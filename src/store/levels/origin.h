/* Where the text of a level that is to be edited comes from, and where it goes back to. */
#ifndef STORE_LEVELS_ORIGIN_H
#define STORE_LEVELS_ORIGIN_H

#include "store/levels/levels.h"

#define ORIGIN_BLANK "new/" /* before the id of one of a game's blanks */

/* `{0}` is empty and ready. */
struct origin {
    struct buffer id;   /* what origin_find finds it by */
    struct buffer name; /* to show, and to offer for saving; empty for a blank */
    struct buffer path; /* empty until it has a file: a blank, a built-in level, a code, a map */
    struct buffer bytes;
};

/*
 * Finds a blank, or whatever levels_load finds. A new name, or a new file that ends in .ini, begins
 * as the game's first blank. Leaves `{0}` on an error.
 */
bool origin_find(const struct store *store, const struct game_rules *rules, const char *name,
                 struct origin *origin, struct game_error *error);

/*
 * The place for a player's level of this name, with no bytes. Whatever `name` holds, that is inside
 * the levels' folder: all but letters and digits become dashes. Leaves `{0}` on an error.
 */
bool origin_of_user(const struct store *store, const struct game_rules *rules, const char *name,
                    struct origin *origin, struct game_error *error);

/* Releases it and leaves `{0}`. */
void origin_free(struct origin *origin);

#endif
