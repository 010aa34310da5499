/* The subcommands, each in the file of its name. They return the exit status. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/cli.h"
#include "store/games/follower.h"

/* Prints the help, which is made from the tables. */
int cli_help(const struct cli *cli);

/* Opens the launcher or a game, on the screen or in a line mode. */
int cli_play(const struct cli *cli);

/* The same on a level that has been read. */
int cli_play_level(const struct cli *cli, struct level *level);

/* Opens a file or a code in the game that it belongs to. */
int cli_open(const struct cli *cli);

/* Does what `troika replay` does, on a file that has been read. */
int cli_replay_source(const struct cli *cli, const struct game_source *source);

/* Asked before each step of a followed game is told. `session` is NULL until there is one. */
struct follow_guard {
    bool (*allows)(void *context, const struct session *session, enum follower_news news,
                   struct game_error *error);
    void *context;
};

/* Does what `troika follow` does, on any save. `guard` may be NULL. */
int cli_follow_save(const struct cli *cli, const char *path, const struct follow_guard *guard);

/* Shows a game that a bot plays, on the screen or in lines. */
int cli_watch(const struct cli *cli);

/* Each does what `troika NAME` does. */
int cli_levels(const struct cli *cli);
int cli_share(const struct cli *cli);
int cli_edit(const struct cli *cli);
int cli_check(const struct cli *cli);
int cli_sim(const struct cli *cli);
int cli_map(const struct cli *cli);
int cli_path(const struct cli *cli);
int cli_crowd(const struct cli *cli);
int cli_replay(const struct cli *cli);
int cli_follow(const struct cli *cli);
int cli_scores(const struct cli *cli);

/* Appends a line for each of a game's levels. */
void cli_list_levels(const struct cli *cli, const struct game_words *game, struct buffer *out);

#endif
