/* troika follow: tells a game while another copy plays it. */
#include "cli/commands/commands.h"

#include "cli/lines/line_mode.h"
#include "cli/lines/narration.h"
#include "store/games/shelf.h"

#include <poll.h>

enum { GLANCE_MS = 40 };

static void tell(const struct cli *cli, struct session *session, bool has_joined,
                 struct buffer *out)
{
    if (cli->options.given[OPTION_JSON]) {
        struct line_result result = line_result_of(NULL);
        result.events = has_joined ? result.events : session_events(session);
        json_mode_write(session, &result, out);
    } else if (has_joined) {
        narration_open(cli->options.game, session, out);
    } else {
        narration_go_on(cli->options.game, session, out);
    }
}

/* Waits a moment. False once nobody is reading. */
static bool pause_briefly(const struct cli *cli)
{
    struct pollfd reader = {.fd = fileno(cli->out)};
    return fflush(cli->out) == 0 && poll(&reader, 1, GLANCE_MS) <= 0;
}

int cli_follow_save(const struct cli *cli, const char *path, const struct follow_guard *guard)
{
    struct follower *follower = follower_open(cli->options.game->rules, path);
    struct game_error error;
    struct buffer text = {0};
    enum follower_news news = FOLLOWER_WAITING;
    bool goes_on = true;
    while (goes_on && (news = follower_next(follower, &error)) != FOLLOWER_FAILED) {
        struct session *session = follower_session(follower);
        if (guard != NULL && !guard->allows(guard->context, session, news, &error)) {
            news = FOLLOWER_FAILED;
            goes_on = false;
        } else if (news == FOLLOWER_WAITING) {
            goes_on = pause_briefly(cli);
        } else {
            tell(cli, session, news == FOLLOWER_JOINED, &text);
            goes_on = cli_print(cli, &text) && !session_status(session).over;
        }
    }
    buffer_free(&text);
    follower_close(follower);
    return news == FOLLOWER_FAILED ? cli_fail(cli, &error) : CLI_SUCCESS;
}

int cli_follow(const struct cli *cli)
{
    const struct shelf shelf = {cli->store, cli->options.game->rules};
    struct game_error error;
    if (!store_has_folder(cli->store, STORE_STATE, &error)) {
        return cli_fail(cli, &error);
    }
    struct buffer path = {0};
    const int status = cli_follow_save(cli, shelf_path(&shelf, SHELF_SAVE, &path), NULL);
    buffer_free(&path);
    return status;
}
