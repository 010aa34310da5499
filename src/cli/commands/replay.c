/* troika replay: on the screen, in sentences, or only checked. */

#include "game/replay.h"
#include "cli/commands/commands.h"
#include "cli/lines/narration.h"
#include "cli/named.h"
#include "store/disk/file.h"
#include "store/levels/released.h"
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
    struct level *level = session_level(replay_session(replay));
    if (released_first(level_rules(level), level_id(level)) != 0 && !released_has(level)) {
        fprintf(cli->out, tr("But its level is not the built-in '%s', which it names.\n"),
                level_id(level));
    }
    return CLI_SUCCESS;
}

/* `replay` is NULL when it could not be opened, and `error` then says why. */
static int verify_in_json(const struct cli *cli, struct replay *replay, struct game_error *error)
{
    const bool ok = replay != NULL && replay_seek(replay, replay_length(replay), error);
    const struct session *session = replay == NULL ? NULL : replay_session(replay);
    struct buffer text = {0};
    struct buffer message = {0};
    struct json json = {.out = &text};
    json_begin_object(&json, NULL);
    json_bool(&json, "ok", ok);
    json_text(&json, "game", session == NULL ? NULL : session_rules(session)->name);
    json_text(&json, "level", session == NULL ? NULL : level_id(session_level(session)));
    if (ok) {
        json_number(&json, "score", session_status(session).score);
    } else {
        tr_error(&message, error);
        json_null(&json, "score");
        json_text(&json, "message", buffer_text(&message));
    }
    json_bool(&json, "official", session != NULL && released_has(session_level(session)));
    json_end_object(&json);
    buffer_add_char(&text, '\n');
    cli_print(cli, &text);
    buffer_free(&message);
    buffer_free(&text);
    replay_close(replay);
    return ok ? CLI_SUCCESS : cli_fail(cli, error);
}

static void tell_last_move(const struct game_words *words, struct session *session,
                           struct buffer *out)
{
    const struct game_commands *moves = session_moves(session);
    if (moves != NULL) {
        char text[COMMAND_TEXT_SIZE];
        command_spell(words->rules->verbs, &moves->items[moves->count - 1], text);
        buffer_format(out, "\n%zu. %s\n", moves->count, text);
    }
    narration_go_on(words, session, out);
}

static int narrate(const struct cli *cli, const struct game_words *words, struct replay *replay)
{
    struct session *session = replay_session(replay);
    struct game_error error;
    struct buffer text = {0};
    narration_open(words, session, &text);
    bool ok = true;
    for (size_t move = 1; ok && move <= replay_length(replay) && cli_print(cli, &text); move++) {
        ok = replay_seek(replay, move, &error);
        if (ok) {
            tell_last_move(words, session, &text);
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

/* `source` is NULL when the file could not be read, and `error` then says why. */
static int open_source(const struct cli *cli, const struct game_source *source,
                       struct game_error *error)
{
    if (cli->options.given[OPTION_JSON] && !cli->options.given[OPTION_VERIFY]) {
        game_fail(error, (struct game_position){0}, "--json goes with --verify");
        return cli_misuse(cli, error);
    }
    const struct game_words *words = source == NULL ? NULL : named_owner(cli, source);
    struct replay *replay = source == NULL ? NULL : replay_open(words->rules, source, error);
    if (cli->options.given[OPTION_JSON]) {
        return verify_in_json(cli, replay, error);
    }
    return replay == NULL ? cli_fail(cli, error) : present(cli, words, replay);
}

int cli_replay_source(const struct cli *cli, const struct game_source *source)
{
    struct game_error error;
    return open_source(cli, source, &error);
}

int cli_replay(const struct cli *cli)
{
    const char *path = cli->options.operands[0];
    struct game_error error;
    struct buffer bytes = {0};
    const bool is_read = file_read(path, &bytes, &error);
    const struct game_source source = file_source(path, &bytes);
    const int status = open_source(cli, is_read ? &source : NULL, &error);
    buffer_free(&bytes);
    return status;
}
