/* troika replay: on the screen, in sentences, or only checked. */
#include "cli/lines/plain.h"

#include "cli/commands/commands.h"
#include "game/replay.h"
#include "store/disk/file.h"
#include "text/translate.h"
#include "ui/app.h"

static int verify(const struct cli *cli, struct replay *replay)
{
    struct game_error error;
    const size_t length = replay_length(replay);
    if (!replay_seek(replay, length, &error)) {
        return cli_fail(cli, &error);
    }
    fprintf(cli->out,
            tr_plural("The replay agrees with the rules: %zu move.\n",
                      "The replay agrees with the rules: %zu moves.\n", (int64_t)length),
            length);
    return CLI_SUCCESS;
}

static void tell_last_move(const struct game_words *words, const struct session *session,
                           struct buffer *out)
{
    const struct game_commands *moves = session_moves(session);
    if (moves != NULL) {
        char text[COMMAND_TEXT_SIZE];
        command_spell(words->rules->verbs, &moves->items[moves->count - 1], text);
        buffer_format(out, "\n%zu. %s\n", moves->count, text);
    }
    plain_tell(words, session, session_events(session), out);
}

static int narrate(const struct cli *cli, const struct game_words *words, struct replay *replay)
{
    struct session *session = replay_session(replay);
    struct game_error error;
    struct buffer text = {0};
    plain_introduce(words, session, &text);
    words->look(session, &text);
    plain_end_line(&text);
    bool ok = true;
    for (size_t move = 1; ok && move <= replay_length(replay) && cli_print(cli, &text); move++) {
        ok = replay_seek(replay, move, &error);
        if (ok) {
            tell_last_move(words, session, &text);
            (session_status(session).over ? words->summarize : words->glance)(session, &text);
            plain_end_line(&text);
        }
    }
    cli_print(cli, &text);
    buffer_free(&text);
    return ok ? CLI_SUCCESS : cli_fail(cli, &error);
}

/* The screen closes the replay that it is given. */
static int present(const struct cli *cli, const struct game_words *words, struct replay *replay)
{
    const bool *given = cli->options.given;
    struct app_options wanted = {.opening = APP_REPLAY, .replay = replay};
    if (!given[OPTION_VERIFY] && !given[OPTION_PLAIN] && cli_show(cli, &wanted, words)) {
        return CLI_SUCCESS;
    }
    const int status = given[OPTION_VERIFY] ? verify(cli, replay) : narrate(cli, words, replay);
    replay_close(replay);
    return status;
}

int cli_replay(const struct cli *cli)
{
    const char *path = cli->options.operands[0];
    struct game_error error;
    struct buffer bytes = {0};
    const struct game_words *words = NULL;
    struct replay *replay = NULL;
    if (file_read(path, &bytes, &error)) {
        const struct game_source source = file_source(path, &bytes);
        words = cli_owner(cli, &source);
        replay = replay_open(words->rules, &source, &error);
    }
    buffer_free(&bytes);
    return replay == NULL ? cli_fail(cli, &error) : present(cli, words, replay);
}
