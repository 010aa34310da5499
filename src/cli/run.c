/* From the arguments to a subcommand. */
#include "cli/cli.h"

#include "cli/commands/commands.h"
#include "store/disk/system_error.h"

#include <errno.h>

static bool plays(const struct options *options)
{
    return options->subcommand->run == cli_play || options->subcommand->run == cli_open;
}

static struct store *open_store(const struct options *options)
{
    const bool is_scripted = plays(options) && options->given[OPTION_JSON];
    const char *directory = options->text[OPTION_DATA_DIR];
    return is_scripted && directory == NULL ? store_open_for_levels() : store_open(directory);
}

static void apply_flags(const struct options *options, struct store *store)
{
    for (enum option option = 0; option < OPTION_TOTAL; option++) {
        if (options->given[option] && option_table[option].type == OPTION_IS_SETTING) {
            settings_override(store, option_table[option].setting,
                              (int32_t)options->number[option]);
        }
    }
    settings_apply_language(store);
}

static int dispatch(const struct cli *cli)
{
    if (cli->options.given[OPTION_HELP]) {
        return cli_help(cli);
    }
    if (cli->options.given[OPTION_VERSION]) {
        fputs("troika " TROIKA_VERSION "\n", cli->out);
        return CLI_SUCCESS;
    }
    /* Play reports bad settings itself, and `check` may have been asked about that very file. */
    const struct subcommand *command = cli->options.subcommand;
    if (!plays(&cli->options) && command->run != cli_check &&
        settings_problem(cli->store) != NULL) {
        cli_warn(cli, settings_problem(cli->store));
    }
    return command->run(cli);
}

static int report_loss(const struct cli *cli, int status)
{
    struct buffer text = {0};
    const bool has_failed = store_tell_loss(cli->store, &text);
    if (text.length > 0) {
        cli_note(cli, "%s", text.bytes);
    }
    buffer_free(&text);
    return has_failed ? CLI_FAILURE : status;
}

int cli_finish_output(const struct cli *cli, int status)
{
    if (fflush(cli->out) == 0 && !ferror(cli->out)) {
        return status;
    }
    struct game_error error;
    const bool is_unread = errno == EPIPE;
    system_fail(&error, "stdout");
    return is_unread ? CLI_FAILURE : cli_fail(cli, &error);
}

int cli_carry_out(const struct cli *cli, int (*command)(const struct cli *cli))
{
    apply_flags(&cli->options, cli->store);
    return report_loss(cli, cli_finish_output(cli, command(cli)));
}

int cli_run(struct cli *cli, int count, const char *const *arguments)
{
    struct game_error error;
    const bool is_understood = options_parse(cli->games, count, arguments, &cli->options, &error);
    cli->store = is_understood ? open_store(&cli->options) : store_open_nowhere();
    if (!is_understood) {
        apply_flags(&cli->options, cli->store);
    }
    const int status = is_understood ? cli_carry_out(cli, dispatch) : cli_misuse(cli, &error);
    store_close(cli->store);
    cli->store = NULL;
    options_free(&cli->options);
    return status;
}
