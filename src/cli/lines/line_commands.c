/* The commands of the line protocol. */
#include "cli/lines/line_mode.h"

#include "text/translate.h"

const struct game_verb line_verbs[] = {
    [LINE_STATE] = {"state", "", GAME_TEXT("Repeat how the game stands.")},
    [LINE_PREVIEW] = {"preview", "COMMAND", GAME_TEXT("Tell what a command would do.")},
    [LINE_UNDO] = {"undo", "", GAME_TEXT("Take the last move back, where that is allowed.")},
    [LINE_RESTART] = {"restart", "", GAME_TEXT("Begin the next game, once this one is over.")},
    [LINE_QUIT] = {"quit", "", GAME_TEXT("Save and leave.")},
    {0},
};

static const struct game_refusal not_over = {"not_over", GAME_TEXT("The game is not over yet.")};
static const struct game_refusal no_undo = {"no_undo",
                                            GAME_TEXT("Moves cannot be taken back here.")};

struct line_result line_result_of(const struct game_refusal *refusal)
{
    static const struct game_events no_events = {0};
    return (struct line_result){LINE_GAME_VERB, refusal == NULL ? NULL : refusal->code,
                                refusal == NULL ? NULL : tr(refusal->message), &no_events};
}

struct line_result line_restart(struct line_game *game)
{
    struct line_result result = line_result_of(NULL);
    struct slot_start start;
    struct game_error error;
    if (slot_start_again(game->cli->store, slot_session(game->slot), false, &start, &error)) {
        slot_begin(game->slot, start.level, start.seed, start.daily);
        level_release(start.level);
    } else {
        buffer_clear(&game->problem);
        tr_error(&game->problem, &error);
        result.code = "bad_level";
        result.message = buffer_text(&game->problem);
    }
    result.verb = LINE_RESTART;
    return result;
}

static struct line_result foresee(const struct session *session, const char *line,
                                  struct game_events *events)
{
    struct game_command command;
    const struct game_refusal *refusal =
        command_parse(session_rules(session)->verbs, line, &command);
    if (refusal == NULL) {
        refusal = session_preview(session, &command, events);
    }
    struct line_result result = line_result_of(refusal);
    result.events = refusal == NULL ? events : result.events;
    return result;
}

static struct line_result changed(struct session *session, const struct game_refusal *refusal)
{
    struct line_result result = line_result_of(refusal);
    result.events = session_events(session);
    return result;
}

static struct line_result play_shared(struct line_game *game, enum line_verb verb, const char *line)
{
    struct session *session = slot_session(game->slot);
    struct game_command command;
    const struct game_refusal *refusal = command_parse(line_verbs, line, &command);
    if (refusal != NULL) {
        return line_result_of(refusal);
    }
    if (verb == LINE_UNDO) {
        return changed(session, session_undo(session));
    }
    if (verb == LINE_RESTART) {
        return session_status(session).over ? line_restart(game) : line_result_of(&not_over);
    }
    game->is_done = verb == LINE_QUIT;
    return line_result_of(NULL);
}

/* Takes the first word off `rest`. */
static enum line_verb take_verb(struct ini_span *rest)
{
    struct ini_span word = *rest;
    ini_next_word(rest, &word);
    enum line_verb verb = 0;
    while (verb < LINE_GAME_VERB && !ini_span_is(word, line_verbs[verb].name)) {
        verb++;
    }
    return verb;
}

struct line_result line_play(struct line_game *game, const char *line)
{
    struct ini_span rest = ini_span_of(line);
    const enum line_verb verb = take_verb(&rest);
    struct session *session = slot_session(game->slot);
    if (verb == LINE_GAME_VERB) {
        return changed(session, session_apply_line(session, line));
    }
    struct line_result result = verb == LINE_PREVIEW ? foresee(session, rest.text, &game->preview)
                                                     : play_shared(game, verb, line);
    result.verb = verb;
    return result;
}

struct line_result line_play_for_bot(struct session *session, const char *line,
                                     struct game_events *preview)
{
    static const struct game_refusal *const barred[LINE_GAME_VERB] = {
        [LINE_UNDO] = &no_undo, [LINE_RESTART] = &not_over};
    struct ini_span rest = ini_span_of(line);
    struct game_command command;
    const enum line_verb verb = take_verb(&rest);
    if (verb == LINE_GAME_VERB ||
        command_parse(session_rules(session)->verbs, line, &command) == NULL) {
        return changed(session, session_apply_line(session, line));
    }
    const struct game_refusal *refusal = command_parse(line_verbs, line, &command);
    struct line_result result = verb == LINE_PREVIEW
                                    ? foresee(session, rest.text, preview)
                                    : line_result_of(refusal != NULL ? refusal : barred[verb]);
    result.verb = verb;
    return result;
}
