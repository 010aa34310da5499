/* troika edit: finds the game, and picks the front end. */
#include "cli/commands/commands.h"

#include "cli/edit/desk.h"
#include "cli/named.h"
#include "store/disk/file.h"
#include "store/levels/share.h"
#include "ui/app.h"

static void ask_for_game(const char *name, struct game_error *error)
{
    game_fail(error, (struct game_position){name, 0, 0},
              "say which game this level is for: troika edit GAME NAME");
}

static const struct game_words *game_of_file(const struct cli *cli, const char *path,
                                             struct game_error *error)
{
    struct named named;
    const bool ok = named_read(cli, path, &named, error);
    buffer_free(&named.bytes);
    return ok ? named.game : NULL;
}

/* The game of a file or a code, or else the only one that has a level of this name. */
static const struct game_words *game_of(const struct cli *cli, const char *name,
                                        struct game_error *error)
{
    if (file_exists(name) || share_is_code(name)) {
        return game_of_file(cli, name, error);
    }
    const struct game_words *found = NULL;
    int32_t count = 0;
    for (size_t i = 0; cli->games[i] != NULL; i++) {
        struct origin origin;
        if (origin_find(cli->store, cli->games[i]->rules, name, &origin, error) &&
            (origin.path.length == 0 || file_exists(origin.path.bytes))) {
            found = cli->games[i];
            count++;
        }
        origin_free(&origin);
    }
    if (count != 1) {
        ask_for_game(name, error);
    }
    return count == 1 ? found : NULL;
}

static int edit_by_lines(const struct cli *cli, const struct game_words *game, const char *name)
{
    const bool *given = cli->options.given;
    struct game_error error;
    struct buffer blank = {0};
    buffer_format(&blank, ORIGIN_BLANK "%s", game->rules->drawing->blanks[0].id);
    /* A program neither meets nor leaves a draft of the player's. */
    struct work *work = work_open(cli->store, game->rules, name != NULL ? name : blank.bytes,
                                  !given[OPTION_JSON] || given[OPTION_DATA_DIR], &error);
    buffer_free(&blank);
    if (work == NULL) {
        return cli_fail(cli, &error);
    }
    const int status = edit_desk_run(&(struct edit_desk){cli, game, work});
    work_close(work);
    return status;
}

/* A level that cannot be opened is named here, and not on a screen that has nothing to show. */
static bool can_open(const struct cli *cli, const struct game_words *game, const char *name,
                     struct game_error *error)
{
    struct work *work = work_open(cli->store, game->rules, name, false, error);
    if (work != NULL) {
        work_close(work);
    }
    return work != NULL;
}

int cli_edit(const struct cli *cli)
{
    const struct options *options = &cli->options;
    const char *name = options->operand_count > 0 ? options->operands[0] : NULL;
    const bool by_lines = options->given[OPTION_PLAIN] || options->given[OPTION_JSON];
    const struct game_words *game = options->game;
    struct game_error error;
    game = game == NULL && name != NULL ? game_of(cli, name, &error) : game;
    if (name != NULL && (game == NULL || (!by_lines && !can_open(cli, game, name, &error)))) {
        return cli_fail(cli, &error);
    }
    struct app_options wanted = {.opening = APP_EDIT, .edited = name, .entropy = store_entropy()};
    if (!by_lines && cli_show(cli, &wanted, game)) {
        return CLI_SUCCESS;
    }
    if (game == NULL) {
        ask_for_game(NULL, &error);
        return cli_misuse(cli, &error);
    }
    return edit_by_lines(cli, game, name);
}
