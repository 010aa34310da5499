/* A file or a code that is named without a game: what it is, and which game it belongs to. */
#ifndef CLI_NAMED_H
#define CLI_NAMED_H

#include "cli/cli.h"

enum named_kind { NAMED_LEVEL, NAMED_CODE, NAMED_MAP, NAMED_SCENARIO, NAMED_REPLAY };

struct named {
    const char *name;
    enum named_kind kind;
    const struct game_words *game;
    struct buffer bytes;       /* the caller's to free, also after an error */
    struct game_source source; /* those bytes: of a code, its level */
};

/* Reads it once, so that it may be a pipe. */
bool named_read(const struct cli *cli, const char *name, struct named *named,
                struct game_error *error);

/* Its level, unless it is a replay. NULL on an error. */
struct level *named_level(const struct cli *cli, const struct named *named,
                          struct game_error *error);

/* The game that imports maps; else the last, which will say that it cannot. */
const struct game_words *named_importer(const struct cli *cli);

/* The game that a level, save or replay is for. NULL on an error. */
const struct game_words *named_identify(const struct cli *cli, const struct game_source *source,
                                        struct game_error *error);

/* The game of a save or replay; else the first, whose reader will say what is wrong with it. */
const struct game_words *named_owner(const struct cli *cli, const struct game_source *source);

#endif
