/* The files of levels/, which the build puts into the program. */
#ifndef STORE_LEVELS_BUILTIN_H
#define STORE_LEVELS_BUILTIN_H

#include "game/rules.h"

enum { BUILTIN_PATH_SIZE = 80 };

struct builtin_file {
    char path[BUILTIN_PATH_SIZE]; /* held in place, so that a search pages in no level's text */
    const char *text;
    size_t size;
};

/* In order of path. Ends with a NULL text. */
extern const struct builtin_file builtin_files[];

/* The file of this path, or NULL. */
const struct builtin_file *builtin_find(const char *path);

/* Whether a file is one of a game's content, which lies under each of its levels. */
bool builtin_is_content(const struct builtin_file *file, const struct game_rules *rules);

/* Whether a file is one of a game's levels, and its id if so. */
bool builtin_is_level(const struct builtin_file *file, const struct game_rules *rules,
                      char id[BUILTIN_PATH_SIZE]);

/* Whether the program has a game of this name. */
bool builtin_has_game(const char *name);

/* A file, for a parser. */
struct game_source builtin_source(const struct builtin_file *file);

#endif
