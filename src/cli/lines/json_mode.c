/* --json: one object for each line. */
#include "cli/lines/line_mode.h"

void json_mode_write(struct session *session, const struct line_result *result, struct buffer *out)
{
    struct json json = {.out = out};
    json_begin_object(&json, NULL);
    json_bool(&json, "ok", result->code == NULL);
    if (result->code != NULL) {
        json_text(&json, "error", result->code);
        json_text(&json, "message", result->message);
    }
    if (result->command != NULL) {
        json_text(&json, "command", result->command);
    }
    events_describe(result->events, session_rules(session)->events, &json, "events");
    session_describe(session, &json, "state");
    json_end_object(&json);
    buffer_add_char(out, '\n');
}

static void write_result(struct line_game *game, const struct line_result *result,
                         struct buffer *out)
{
    json_mode_write(slot_session(game->slot), result, out);
}

static void greet(struct line_game *game, bool is_resumed, struct buffer *out)
{
    (void)is_resumed;
    const struct line_result result = line_result_of(NULL);
    write_result(game, &result, out);
}

static void answer(struct line_game *game, const char *line, struct buffer *out)
{
    const struct line_result result = line_play(game, line);
    write_result(game, &result, out);
}

const struct line_mode json_mode = {greet, answer, write_result, ""};
