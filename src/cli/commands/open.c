/* troika FILE|CODE: opens it in the game that it belongs to. */
#include "cli/commands/commands.h"

#include "cli/named.h"
#include "game/json.h"
#include "store/disk/tar.h"
#include "text/translate.h"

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

static bool suit_archive(const struct options *options, struct game_error *error)
{
    for (enum option option = 0; option <= OPTION_DATA_DIR; option++) {
        if (options->given[option] && option != OPTION_PLAIN && option != OPTION_JSON) {
            return game_fail(error, (struct game_position){0}, "--%s does not go with an archive",
                             option_table[option].name);
        }
    }
    return true;
}

static void tell_folder(const struct cli *cli, const char *folder)
{
    if (!cli->options.given[OPTION_JSON]) {
        cli_note(cli, tr("these games are kept apart from your own, in --data-dir '%s'"), folder);
        return;
    }
    struct buffer line = {0};
    struct json json = {.out = &line};
    json_begin_object(&json, NULL);
    json_bool(&json, "ok", true);
    json_text(&json, "data_dir", folder);
    json_end_object(&json);
    buffer_add_char(&line, '\n');
    cli_print(cli, &line);
    buffer_free(&line);
}

/* A host's archive is played in a folder of its own, so the games at home stay as they are. */
static int open_archive(struct cli cli, const char *folder)
{
    struct game_error error;
    if (!suit_archive(&cli.options, &error)) {
        return cli_misuse(&cli, &error);
    }
    if (!tar_unpack(cli.options.operands[0], folder, &error)) {
        return cli_fail(&cli, &error);
    }
    tell_folder(&cli, folder);
    if (cli.options.given[OPTION_PLAIN] || cli.options.given[OPTION_JSON]) {
        return CLI_SUCCESS;
    }
    cli.store = store_open(folder);
    const int status = cli_carry_out(&cli, cli_play);
    store_close(cli.store);
    return status;
}

static int open_file(const struct cli *cli)
{
    struct named named;
    struct game_error error;
    const bool is_read = named_read(cli, cli->options.operands[0], &named, &error);
    const int status = is_read ? open_named(*cli, &named) : cli_fail(cli, &error);
    buffer_free(&named.bytes);
    return status;
}

int cli_open(const struct cli *cli)
{
    struct buffer folder = {0};
    const int status = tar_find_folder(cli->options.operands[0], &folder)
                           ? open_archive(*cli, folder.bytes)
                           : open_file(cli);
    buffer_free(&folder);
    return status;
}
