/* How a line mode starts, where nobody can be asked. */
#include "cli/lines/line_mode.h"

#include "text/translate.h"

#include <string.h>

static int claim(const struct line_game *game)
{
    const struct cli *cli = game->cli;
    struct game_error error;
    if (slot_claim(game->slot)) {
        return CLI_SUCCESS;
    }
    if (cli->options.given[OPTION_CONTINUE]) {
        return slot_take_over(game->slot, &error) ? CLI_SUCCESS : cli_fail(cli, &error);
    }
    cli_note(cli, tr("another copy is playing %s; --continue takes the game over."),
             game->words->rules->name);
    return CLI_FAILURE;
}

/* A new game mends a bad save. For any other file it would only cost the game in progress. */
static int fail_unreadable(const struct cli *cli, const struct game_error *error, bool has_copy,
                           bool is_save)
{
    cli_fail(cli, error);
    cli_note(
        cli, "%s",
        has_copy
            ? tr("the file is untouched. --restore goes on from its last good copy, and keeps it.")
            : tr("the file is untouched and has no good copy. --restore goes on without it, and "
                 "keeps it."));
    if (is_save) {
        cli_note(cli, "%s", tr("--new begins a new game, and keeps it too."));
    }
    return CLI_FAILURE;
}

static int begin(struct line_game *game, struct level *level)
{
    const struct options *options = &game->cli->options;
    struct game_error error;
    level = level != NULL ? level_retain(level) : cli_level(game->cli, game->words->rules, &error);
    if (level == NULL) {
        return cli_fail(game->cli, &error);
    }
    slot_begin(game->slot, level, options_seed_for(options, level),
               (int32_t)options->number[OPTION_DAILY]);
    level_release(level);
    return CLI_SUCCESS;
}

static bool is_as_asked(const struct options *options, const struct level *level,
                        const struct session *session)
{
    const struct session_start *start = session_origin(session);
    return options_number(options, OPTION_SEED, start->seed) == start->seed &&
           options_number(options, OPTION_DAILY, start->daily) == start->daily &&
           (level == NULL || strcmp(level_id(level), level_id(session_level(session))) == 0);
}

static int resume_or_begin(struct line_game *game, struct level *level, bool *is_resumed)
{
    const struct cli *cli = game->cli;
    const bool must_continue = cli->options.given[OPTION_CONTINUE];
    struct game_error error;
    const enum slot_state state = slot_continue(game->slot, &error);
    if (state == SLOT_UNREADABLE) {
        return fail_unreadable(cli, &error, slot_has_good_copy(game->slot),
                               slot_blames_save(game->slot));
    }
    if (state == SLOT_EMPTY) {
        if (must_continue) {
            cli_note(cli, "%s", tr("there is no unfinished game, so this is a new one."));
        }
        return begin(game, level);
    }
    if (!must_continue && !(is_as_asked(&cli->options, level, slot_session(game->slot)) &&
                            slot_fits_choice(game->slot))) {
        cli_note(cli, "%s",
                 tr("another game is unfinished: --continue goes on with it, --new replaces it."));
        return CLI_FAILURE;
    }
    *is_resumed = true;
    return CLI_SUCCESS;
}

int line_mode_open(struct line_game *game, struct level *level, bool *is_resumed)
{
    const struct cli *cli = game->cli;
    const bool is_new = cli->options.given[OPTION_NEW];
    const struct game_error *problem = settings_problem(cli->store);
    if (problem != NULL && problem->fault == GAME_FAULT_TOO_NEW && !is_new) {
        return fail_unreadable(cli, problem, settings_has_good_copy(cli->store), false);
    }
    if (problem != NULL) {
        cli_warn(cli, problem);
    }
    slot_choose(game->slot, cli_outset(cli));
    const int status = claim(game);
    if (status != CLI_SUCCESS) {
        return status;
    }
    return is_new ? begin(game, level) : resume_or_begin(game, level, is_resumed);
}
