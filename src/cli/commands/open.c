/* troika FILE|CODE: opens it in the game that it belongs to. */
#include "cli/commands/commands.h"

#include "cli/named.h"

static int open_named(struct cli cli, const struct named *named)
{
    struct game_error error;
    cli.options.game = named->game;
    if (named->kind == NAMED_REPLAY) {
        return cli_replay_source(&cli, &named->source);
    }
    if (!options_suit_game(&cli.options, &error)) {
        return cli_misuse(&cli, &error);
    }
    struct level *level = named_level(&cli, named, &error);
    const int status = level == NULL ? cli_fail(&cli, &error) : cli_play_level(&cli, level);
    level_release(level);
    return status;
}

int cli_open(const struct cli *cli)
{
    struct named named;
    struct game_error error;
    const bool is_read = named_read(cli, cli->options.operands[0], &named, &error);
    const int status = is_read ? open_named(*cli, &named) : cli_fail(cli, &error);
    buffer_free(&named.bytes);
    return status;
}
