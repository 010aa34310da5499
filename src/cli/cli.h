/* What a subcommand or a line mode works with. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "cli/options.h"

#include <stdio.h>

enum { CLI_SUCCESS, CLI_FAILURE, CLI_USAGE }; /* exit statuses */

struct cli {
    const struct game_words *const *games; /* ends with NULL */
    struct options options;
    struct store *store;
    int input;
    FILE *out;
    FILE *err;
};

/* Prints `FILE:LINE:COLUMN: cause`, translated, to `err`. Returns CLI_FAILURE. */
int cli_fail(const struct cli *cli, const struct game_error *error);

/* Prints a mistake in the command line, and where help is. Returns CLI_USAGE. */
int cli_misuse(const struct cli *cli, const struct game_error *error);

/* Writes a text to `out` and empties it. False once nobody is reading. */
bool cli_print(const struct cli *cli, struct buffer *text);

/* Whether charts must keep to ASCII. */
bool cli_is_ascii(const struct cli *cli);

/* Reads the level that --level, --scen and --daily ask for, else the default. NULL on an error. */
struct level *cli_level(const struct cli *cli, const struct game_rules *rules,
                        struct game_error *error);

/* The subcommands, each in the file of its name. They return the exit status. */
int cli_levels(const struct cli *cli);
int cli_check(const struct cli *cli);
int cli_sim(const struct cli *cli);
int cli_map(const struct cli *cli);
int cli_path(const struct cli *cli);
int cli_replay(const struct cli *cli);
int cli_scores(const struct cli *cli);

#endif
