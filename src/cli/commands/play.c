/* troika and troika GAME: picks the front end. */
#include "cli/lines/line_mode.h"

#include "cli/commands/commands.h"
#include "store/games/slot.h"
#include "text/translate.h"
#include "ui/app.h"

static enum app_opening opening_of(const struct options *options)
{
    if (options->game == NULL) {
        return APP_LAUNCHER;
    }
    if (options->given[OPTION_NEW]) {
        return APP_NEW;
    }
    if (options->given[OPTION_CONTINUE]) {
        return APP_CONTINUE;
    }
    return options->subcommand == &open_subcommand ? APP_LEVEL : APP_MENU;
}

static bool play_on_screen(const struct cli *cli, struct level *level)
{
    const struct options *options = &cli->options;
    struct app_options wanted = {
        .opening = opening_of(options),
        .level = level,
        .has_seed = options->given[OPTION_SEED],
        .seed = (uint32_t)options->number[OPTION_SEED],
        .daily = (int32_t)options->number[OPTION_DAILY],
        .outset = cli_outset(cli),
        .entropy = store_entropy(),
    };
    return cli_show(cli, &wanted, options->game);
}

static int play_level(const struct cli *cli, struct level *level)
{
    const struct options *options = &cli->options;
    if (options->given[OPTION_JSON]) {
        return line_mode_run(cli, &json_mode, level);
    }
    if (!options->given[OPTION_PLAIN] && play_on_screen(cli, level)) {
        return CLI_SUCCESS;
    }
    if (options->game == NULL) {
        cli_note(cli, tr("name a game to play it in plain text: 'troika %s'."),
                 cli->games[0]->rules->name);
        return CLI_FAILURE;
    }
    return line_mode_run(cli, &plain_mode, level);
}

/* The files of a game that another copy is playing are left to that copy. */
static bool restore(const struct cli *cli, struct game_error *error)
{
    struct slot *slot = slot_open(cli->store, cli->options.game->rules);
    settings_repair(cli->store);
    const bool ok = !slot_claim(slot) || slot_repair(slot, error);
    slot_close(slot);
    return ok;
}

/* Tries --hero and --tier on the inheritance, so that a refusal costs no saved game. */
static int check_outset(const struct cli *cli, const struct level *level)
{
    struct game_error error;
    struct slot *slot = slot_open(cli->store, cli->options.game->rules);
    struct profile profile = profile_copy(slot_inheritance(slot));
    const int status = cli_set_out(cli, level, cli_outset(cli), &profile);
    if (status == CLI_FAILURE && slot_inspect(slot, &error) == SLOT_UNREADABLE) {
        cli_warn(cli, &error);
    }
    profile_free(&profile);
    slot_close(slot);
    return status;
}

static bool chooses(const struct cli *cli)
{
    return cli->options.given[OPTION_HERO] || cli->options.given[OPTION_TIER];
}

int cli_play_level(const struct cli *cli, struct level *level)
{
    const int status = chooses(cli) ? check_outset(cli, level) : CLI_SUCCESS;
    return status == CLI_SUCCESS ? play_level(cli, level) : status;
}

int cli_play(const struct cli *cli)
{
    const bool *given = cli->options.given;
    struct game_error error;
    if (given[OPTION_BOT] || given[OPTION_BOT_COMMAND] || given[OPTION_BOT_TIMEOUT]) {
        return cli_watch(cli);
    }
    if (given[OPTION_RESTORE] && !restore(cli, &error)) {
        return cli_fail(cli, &error);
    }
    /* A level that was asked for is read first, so that a mistake in it costs no saved game. */
    const bool names_level = given[OPTION_LEVEL] || given[OPTION_SCEN] || given[OPTION_DAILY];
    if (!names_level && !chooses(cli)) {
        return play_level(cli, NULL);
    }
    struct level *level = cli_level(cli, cli->options.game->rules, &error);
    if (level == NULL) {
        return cli_fail(cli, &error);
    }
    int status = chooses(cli) ? check_outset(cli, level) : CLI_SUCCESS;
    if (status == CLI_SUCCESS) {
        status = play_level(cli, names_level ? level : NULL);
    }
    level_release(level);
    return status;
}
