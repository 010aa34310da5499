/* The loop of the editor's line modes, and a trial's commands. */
#include "cli/edit/desk.h"

#include "cli/edit/tell.h"
#include "cli/lines/channel.h"
#include "cli/lines/narration.h"
#include "game/format/span.h"
#include "text/translate.h"
#include "ui/editor/model/judge.h"

#include <poll.h>
#include <unistd.h>

static const struct game_position nowhere;

void edit_desk_judge(struct edit_desk *desk, bool puzzle_only)
{
    struct pollfd alarm = {channel_alarm(), POLLIN};
    while (!(puzzle_only && judge_has_par(desk->work)) && poll(&alarm, 1, 0) == 0 &&
           judge_step(desk->work)) {
    }
}

static bool check_count(const struct edit_verb *verb, struct ini_span rest,
                        struct game_error *error)
{
    struct ini_span word;
    int32_t given = 0;
    while (ini_next_word(&rest, &word)) {
        given++;
    }
    int32_t fewest = 0;
    int32_t most = 0;
    for (struct ini_span usage = ini_span_of(verb->arguments); ini_next_word(&usage, &word);) {
        fewest += word.text[0] != '[';
        most = span_find(word, ".") < word.length ? INT32_MAX : most + 1;
    }
    return (given >= fewest && given <= most) ||
           game_fail(error, nowhere, "write it like this: %s %s", verb->name, verb->arguments);
}

/* The verb that a line starts with, taken off it; or NULL. */
static const struct edit_verb *take_verb(struct ini_span *line, struct game_error *error)
{
    struct ini_span name = {""};
    ini_next_word(line, &name);
    const struct edit_verb *nearest = edit_verbs;
    for (const struct edit_verb *verb = edit_verbs; verb->name != NULL; verb++) {
        if (ini_span_is(name, verb->name)) {
            return verb;
        }
        nearest =
            ini_distance(name, verb->name) < ini_distance(name, nearest->name) ? verb : nearest;
    }
    game_fail(error, nowhere, "there is no such command; the nearest is '%s', and 'help' lists all",
              nearest->name);
    return NULL;
}

/* Returns the code of a refusal, or NULL. */
static const char *play_line(struct edit_desk *desk, struct ini_span line, struct json *json)
{
    const struct game_words *words = desk->words;
    if (ini_span_is(line, "look") || ini_span_is(line, "state")) {
        events_describe(&(struct game_events){0}, words->rules->events, json, "events");
        words->look(desk->trial, &desk->said);
        return NULL;
    }
    const struct game_refusal *refusal = ini_span_is(line, "undo")
                                             ? session_undo(desk->trial)
                                             : session_apply_line(desk->trial, line.text);
    if (refusal != NULL) {
        buffer_add(&desk->said, tr(refusal->message));
        return refusal->code;
    }
    events_describe(session_events(desk->trial), words->rules->events, json, "events");
    narration_go_on(words, desk->trial, &desk->said);
    return NULL;
}

static const char *run_line(struct edit_desk *desk, struct ini_span line, struct json *json)
{
    struct game_error error;
    const bool is_always_ours =
        ini_span_is(line, "edit") || ini_span_is(line, "help") || ini_span_is(line, "quit");
    if (desk->trial != NULL && !is_always_ours) {
        return play_line(desk, line, json);
    }
    const struct edit_verb *verb = take_verb(&line, &error);
    if (verb != NULL && check_count(verb, line, &error) &&
        (verb->run == NULL || verb->run(desk, span_trim(line), &error))) {
        if (verb->tell != NULL) {
            verb->tell(desk);
        }
        if (verb->describe != NULL && desk->cli->options.given[OPTION_JSON]) {
            verb->describe(desk, json);
        }
        return NULL;
    }
    buffer_clear(&desk->said);
    tr_error(&desk->said, &error);
    return verb == NULL ? "unknown_command" : "refused";
}

static const char *answer_line(struct edit_desk *desk, const char *line, struct json *json)
{
    struct game_error error;
    struct buffer clean = {0};
    const char *code = "unknown_command";
    if (line == NULL || !ini_decode(NULL, line, strlen(line), &clean, &error)) {
        buffer_add(&desk->said, tr("The line is not text."));
    } else {
        const struct ini_span span =
            span_trim(span_before(ini_span_of(clean.bytes), strcspn(clean.bytes, "\n")));
        clean.bytes[span.text - clean.bytes + (ptrdiff_t)span.length] = '\0';
        code = run_line(desk, span, json);
    }
    buffer_free(&clean);
    return code;
}

/* Appends the answer to a line, which is NULL when it could not be read. */
static void answer(struct edit_desk *desk, const char *line, struct buffer *out)
{
    struct buffer members = {0};
    const char *code = answer_line(desk, line, &(struct json){&members, true});
    if (desk->cli->options.given[OPTION_JSON]) {
        struct json json = {out};
        json_begin_object(&json, NULL);
        json_bool(&json, "ok", code == NULL);
        if (code != NULL) {
            json_text(&json, "error", code);
            json_text(&json, "message", buffer_text(&desk->said));
        }
        buffer_add(out, buffer_text(&members));
        edit_describe_state(desk, &json);
        json_end_object(&json);
    } else {
        buffer_add(out, buffer_text(&desk->said));
    }
    narration_end_line(out);
    buffer_clear(&desk->said);
    buffer_free(&members);
}

static void show_warning(struct edit_desk *desk)
{
    struct game_error ignored;
    drafts_ask(desk->work->drafts, desk->is_done, &ignored);
    cli_pass_on_warning(desk->cli);
}

int edit_desk_run(struct edit_desk *desk)
{
    const struct cli *cli = desk->cli;
    struct channel *channel = channel_open(cli->input, fileno(cli->out));
    const bool prompts = isatty(cli->input) && !cli->options.given[OPTION_JSON];
    struct buffer out = {0};
    edit_tell_greeting(desk);
    answer(desk, "look", &out);
    enum channel_news news = CHANNEL_READY;
    for (bool goes_on = true; goes_on;) {
        size_t sent = 0;
        const char *line = NULL;
        buffer_add(&out, prompts && !desk->is_done ? "> " : "");
        news = channel_write(channel, INT64_MAX, &out, &sent);
        buffer_clear(&out);
        show_warning(desk);
        news = news == CHANNEL_READY && !desk->is_done ? channel_read(channel, INT64_MAX, &line)
                                                       : news;
        goes_on = !desk->is_done &&
                  (news == CHANNEL_READY || news == CHANNEL_OVERLONG || news == CHANNEL_BINARY);
        if (goes_on) {
            answer(desk, news == CHANNEL_READY ? line : NULL, &out);
        }
    }
    desk->is_done = true;
    show_warning(desk);
    session_destroy(desk->trial);
    buffer_free(&desk->said);
    buffer_free(&out);
    channel_close(channel);
    return news == CHANNEL_FAILED || news == CHANNEL_ENDLESS ? CLI_FAILURE : CLI_SUCCESS;
}
