/* What the files about levels share. */
#ifndef STORE_LEVELS_LEVELS_PRIVATE_H
#define STORE_LEVELS_LEVELS_PRIVATE_H

#include "store/levels/levels.h"

#define LEVELS_SUFFIX ".ini"
#define LEVELS_USER "user/"
#define LEVELS_MADE "made/"

/* What follows a prefix in a name, or NULL when it starts otherwise. */
const char *levels_after(const char *name, const char *prefix);

/* A name without its "user/", if it has one. */
const char *levels_bare_name(const char *name);

/*
 * Replaces `path` with that of a player's level: in the game's own folder, or else loose in the
 * folder of levels. False when there is neither.
 */
bool levels_find_user(const struct store *store, const struct game_rules *rules, const char *name,
                      struct buffer *path);

/* Replaces `path` with that of the player's level of this name, whether or not there is one yet. */
bool levels_place_user(const struct store *store, const struct game_rules *rules, const char *name,
                       struct buffer *safe_name, struct buffer *path, struct game_error *error);

/* Reads a code, a level's file or a map. Without `id` it gets one of its own. NULL on an error. */
struct level *levels_read(const struct game_rules *rules, const char *id, const char *name,
                          struct game_error *error);

/* Writes PREFIXNAME, or a stand-in when that would not come back from a save as it went in. */
void levels_make_id(const char *prefix, const char *name, char id[LEVEL_ID_SIZE]);

/* The game's content and then `own`, to be freed. `*count` is of `own`, and becomes that of all. */
struct game_source *levels_over_content(const struct game_rules *rules,
                                        const struct game_source *own, size_t *count);

/*
 * A save holds its level with all the content. This gives the same level from a file that says only
 * what today's content does not, or failing that another reference to `level`.
 */
struct level *levels_distil(struct level *level);

/* Whether levels_confine lets a text of so many bytes be made. */
bool levels_admit_size(size_t size, struct game_error *error);

#endif
