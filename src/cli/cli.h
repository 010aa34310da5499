/* What a subcommand or a line mode works with. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "cli/options.h"

#include <stdio.h>

enum { CLI_SUCCESS, CLI_FAILURE, CLI_USAGE }; /* exit statuses */

struct app_options;

struct cli {
    const struct game_words *const *games; /* ends with NULL */
    int input;
    FILE *out;
    FILE *err;
    /* Runs the full screen on `game`, or the launcher. Returns NULL, or why it cannot. */
    const char *(*show)(struct app_options *options, const struct game_words *game,
                        struct store *store);
    /* Whether the screens know the actions and keys that settings bind. May be NULL. */
    bool (*check_bindings)(const struct settings *settings, struct game_error *error);
    /* Hears of each line that a line mode is given. May be NULL. */
    void (*note_input)(void);

    /* cli_run fills these. */
    struct options options;
    struct store *store;
};

/* Does what the arguments after the program's name say, and returns the exit status. */
int cli_run(struct cli *cli, int count, const char *const *arguments);

/* The same once `options` and `store` are filled, for a caller that has its own. */
int cli_carry_out(const struct cli *cli);

/* Prints a translated line to `err`, after the program's name. */
void cli_note(const struct cli *cli, const char *format, ...) GAME_PRINTF(2, 3);

/* Prints an error to `err` as a warning. */
void cli_warn(const struct cli *cli, const struct game_error *error);

/* The game that a level, save or replay is for. NULL on an error. */
const struct game_words *cli_identify(const struct cli *cli, const struct game_source *source,
                                      struct game_error *error);

/* The game of a save or replay; else the first, whose reader will say what is wrong with it. */
const struct game_words *cli_owner(const struct cli *cli, const struct game_source *source);

/* Tries the full screen. False, after saying why, when there is no terminal for it. */
bool cli_show(const struct cli *cli, struct app_options *options, const struct game_words *game);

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

/* What --hero and --tier ask for. Where no inheritance is read, all are open. */
struct game_outset cli_outset(const struct cli *cli);

/* Puts such a choice into a profile, or says why it cannot be had. Returns an exit status. */
int cli_set_out(const struct cli *cli, const struct level *level, struct game_outset outset,
                struct profile *profile);

#endif
