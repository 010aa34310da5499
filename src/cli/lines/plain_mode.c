/* --plain: a whole game in sentences, with no cursor movement. */
#include "cli/lines/plain.h"

#include "cli/commands/commands.h"
#include "cli/lines/narration.h"
#include "game/format/ini_pair.h"
#include "game/utf8.h"
#include "store/date.h"
#include "store/levels/share.h"
#include "text/challenge.h"
#include "text/commands.h"
#include "text/daily.h"
#include "text/translate.h"

#include <string.h>

static void say(const char *line, struct buffer *out)
{
    buffer_add(out, line);
    narration_end_line(out);
}

static void open_game(struct line_game *game, struct buffer *out)
{
    const struct session *session = slot_session(game->slot);
    int64_t record = 0;
    narration_introduce(game->words, session, out);
    say(tr(level_info(session_level(session))->description), out);
    if (slot_record_before(game->slot, &record)) {
        buffer_format(out, tr("The record is %lld.\n"), (long long)record);
    }
    challenge_tell(session, out);
    narration_end_line(out);
    game->words->look(session, out);
    narration_end_line(out);
}

static void greet(struct line_game *game, bool is_resumed, struct buffer *out)
{
    narration_settle(slot_session(game->slot));
    if (is_resumed) {
        say(tr("Your unfinished game goes on."), out);
    }
    open_game(game, out);
    say(tr("Type help for the rules and commands, look to look again, quit to leave."), out);
}

/* The records learn of this game only after the answer is out, so today is counted here. */
static int32_t count_streak(struct line_game *game)
{
    const struct records *records = slot_records(game->slot);
    const int32_t today = date_today();
    const char *level = records_daily_level(slot_session(game->slot));
    const bool adds_today = session_origin(slot_session(game->slot))->daily == today &&
                            records_daily(records, level, today) == NULL;
    return records_streak(records, level, today) + adds_today;
}

static void close_lesson(struct line_game *game, struct buffer *out)
{
    const struct session *session = slot_session(game->slot);
    struct level_list list = levels_outline(game->cli->store, game->words->rules);
    const struct level_entry *next = levels_next(&list, session_level(session));
    ADD_LINE(out, "%s:", tr("What you have learnt"));
    game->words->summarize(session, out);
    challenge_tell(session, out);
    narration_end_line(out);
    if (next != NULL) {
        ADD_LINE(out, tr("Next lesson: %s."), tr(next->info.name));
        ADD_LINE(out, tr("Type level %s to begin it."), next->id);
    } else {
        say(tr("Type restart to play again, or quit."), out);
    }
    levels_list_free(&list);
}

static void close_game(struct line_game *game, struct buffer *out)
{
    const struct session *session = slot_session(game->slot);
    if (words_is_lesson(game->words, session)) {
        close_lesson(game, out);
        return;
    }
    say(tr("Game over."), out);
    game->words->summarize(session, out);
    narration_end_line(out);
    challenge_tell(session, out);
    narration_end_line(out);
    if (slot_is_record(game->slot)) {
        say(tr("That is a new record."), out);
    } else if (slot_is_assisted(game->slot)) {
        say(tr("Played with help: no record"), out);
    }
    const struct session_start *start = session_origin(session);
    if (start->daily != 0) {
        const bool is_repeat = records_is_repeat(
            slot_records(game->slot), records_daily_level(session), start->daily, start->run);
        daily_line(game->words, session, count_streak(game), is_repeat, out);
        narration_end_line(out);
    }
    say(level_info(session_level(session))->rewinds
            ? tr("Type restart to play again, undo to take a move back, or quit.")
            : tr("Type restart to play again, or quit."),
        out);
}

static void say_standing(struct line_game *game, struct buffer *out)
{
    const struct session *session = slot_session(game->slot);
    if (session_status(session).over) {
        close_game(game, out);
    } else {
        game->words->glance(session, out);
        narration_end_line(out);
    }
}

static void report(struct line_game *game, const struct line_result *result, struct buffer *out)
{
    struct session *session = slot_session(game->slot);
    narration_settle(session);
    if (result->code != NULL) {
        say(result->message, out);
    } else if (result->verb == LINE_RESTART) {
        open_game(game, out);
    } else if (result->verb == LINE_PREVIEW) {
        say(tr("If you do that:"), out);
        const size_t before = out->length;
        narration_tell(game->words, session, result->events, out);
        say(out->length == before ? tr("Nothing that you know of will happen.") : "", out);
    } else if (result->verb == LINE_QUIT) {
        say(tr("Goodbye."), out);
    } else {
        narration_tell(game->words, session, result->events, out);
        say_standing(game, out);
    }
}

/* Only what is listed can be named, so that a guest cannot have a file read. */
static void change_level(struct line_game *game, struct ini_span name, struct buffer *out)
{
    struct level_list list = levels_list(game->cli->store, game->words->rules);
    size_t place = 0;
    while (place < list.count && !ini_span_is(name, list.entries[place].id) &&
           strcmp(name.text, list.entries[place].id) != 0) {
        place++;
    }
    struct game_error error;
    game_fail(&error, (struct game_position){0},
              "There is no such level. Type levels for the list.");
    struct level *level = place == list.count ? NULL
                                              : levels_load(game->cli->store, game->words->rules,
                                                            list.entries[place].id, &error);
    if (level == NULL) {
        tr_error(out, &error);
        narration_end_line(out);
    } else {
        const uint32_t next = session_next_seed(session_origin(slot_session(game->slot))->seed);
        slot_begin(game->slot, level, challenge_seed(level, next), 0);
        greet(game, false, out);
    }
    level_release(level);
    levels_list_free(&list);
}

static void say_code(struct line_game *game, struct buffer *out)
{
    struct game_error error;
    if (!share_game(slot_session(game->slot), out, &error)) {
        tr_error(out, &error);
    }
}

/* False when the line is none of the plain mode's own. */
static bool answer_own(struct line_game *game, const char *line, const char *expanded,
                       struct buffer *out)
{
    struct ini_span rest = ini_span_of(line);
    struct ini_span word;
    if (ini_next_word(&rest, &word) &&
        ini_span_is(command_word_in_english(game->words, word), plain_verbs[PLAIN_LEVEL].name)) {
        change_level(game, ini_next_item(&rest, &word) ? word : rest, out);
        return true;
    }
    struct game_command command;
    if (command_parse(plain_verbs, expanded, &command) != NULL) {
        return false;
    }
    if (command.verb == PLAIN_LOOK) {
        game->words->look(slot_session(game->slot), out);
    } else if (command.verb == PLAIN_HELP) {
        plain_help(game->words, level_info(session_level(slot_session(game->slot)))->endless, out);
    } else if (command.verb == PLAIN_LEVELS) {
        cli_list_levels(game->cli, game->words, out);
    } else if (command.verb == PLAIN_CODE) {
        say_code(game, out);
    } else {
        const struct line_result result = line_restart(game);
        report(game, &result, out);
    }
    return true;
}

static bool answer_question(struct line_game *game, const char *line, struct buffer *out)
{
    const struct game_words *words = game->words;
    if (words->answer == NULL) {
        return false;
    }
    if (words->answer(slot_session(game->slot), line, out)) {
        return true;
    }
    struct game_command question;
    const struct game_refusal *refusal = command_parse(words->questions, line, &question);
    const bool is_misspelt = refusal != NULL && strcmp(refusal->code, "bad_arguments") == 0;
    say(is_misspelt ? tr(refusal->message) : "", out);
    return is_misspelt;
}

static void play_one(void *context, const struct game_command *command, struct buffer *out)
{
    struct line_game *game = context;
    char line[COMMAND_TEXT_SIZE];
    command_spell(game->words->rules->verbs, command, line);
    const struct line_result result = line_play(game, line);
    if (result.code != NULL) {
        say(result.message, out);
    } else {
        narration_tell(game->words, slot_session(game->slot), result.events, out);
    }
}

static bool perform(struct line_game *game, const char *line, struct buffer *out)
{
    const struct session *session = slot_session(game->slot);
    const uint64_t revision = session_revision(session);
    if (game->words->perform == NULL ||
        !game->words->perform(session, line, (struct words_player){play_one, game}, out)) {
        return false;
    }
    if (session_revision(session) != revision) {
        say_standing(game, out);
    }
    return true;
}

/* In a pipe the question is not on the screen, so the answer repeats it. */
static void say_unknown(const char *line, struct buffer *out)
{
    char start[COMMAND_TEXT_SIZE];
    struct buffer typed = {0};
    utf8_copy(start, sizeof start, line + strspn(line, " "));
    ini_add_harmless(&typed, start);
    buffer_format(out, tr("There is no command '%s'. Type help for the list.\n"),
                  buffer_text(&typed));
    buffer_free(&typed);
}

static void answer(struct line_game *game, const char *line, struct buffer *out)
{
    struct buffer expanded = {0};
    struct game_command command;
    plain_expand(game->words, line, &expanded);
    const char *text = expanded.length == 0 ? line_verbs[LINE_STATE].name : expanded.bytes;
    const bool is_move = command_parse(game->words->rules->verbs, text, &command) == NULL;
    if (is_move || !(perform(game, text, out) || answer_question(game, text, out) ||
                     answer_own(game, line, text, out))) {
        const struct line_result result = line_play(game, text);
        if (result.code != NULL && strcmp(result.code, "unknown_command") == 0) {
            say_unknown(line, out);
        } else {
            report(game, &result, out);
        }
    }
    narration_end_line(out);
    buffer_free(&expanded);
}

const struct line_mode plain_mode = {greet, answer, report, "> "};
