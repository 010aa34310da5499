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
    /* May add to each answer of a line mode, once the game has heard of it. May be NULL. */
    void (*remark)(const struct session *session, struct buffer *out);

    /* cli_run fills these. */
    struct options options;
    struct store *store;
};

/* Does what the arguments after the program's name say, and returns the exit status. */
int cli_run(struct cli *cli, int count, const char *const *arguments);

/* Runs a command under the options' settings, for a caller that fills `options` and `store`. */
int cli_carry_out(const struct cli *cli, int (*command)(const struct cli *cli));

/* Flushes `out`. Returns `status`, or a failure if that could not be written. */
int cli_finish_output(const struct cli *cli, int status);

/* The games' rules, ending with NULL. The caller frees the list. */
const struct game_rules **cli_list_rules(const struct cli *cli);

/* Prints a translated line to `err`, after the program's name. */
void cli_note(const struct cli *cli, const char *format, ...) GAME_PRINTF(2, 3);

/* Prints an error to `err` as a warning. */
void cli_warn(const struct cli *cli, const struct game_error *error);

/* Prints what the store has to warn of, if anything. */
void cli_pass_on_warning(const struct cli *cli);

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
