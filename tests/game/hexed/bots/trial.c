#include "game/hexed/bots/trial.h"

#include "game/bot.h"
#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Plays a whole run, and writes its log. */
static struct session *run(const char *name, const char *text, struct buffer *log)
{
    const struct game_bot *bot = bot_find(&hexed_rules, name);
    struct session *session = play_start(&hexed_rules, text, 1);
    void *memory = memory_allocate(1, bot->memory_size);
    struct random random = {0};
    struct game_command command;
    buffer_clear(log);
    while (!session_status(session).over &&
           bot->choose(session_state(session), memory, &random, &command)) {
        char spelled[COMMAND_TEXT_SIZE];
        command_spell(hexed_rules.verbs, &command, spelled);
        buffer_format(log, "%s,", spelled);
        assert_null(session_apply(session, &command));
        const struct game_events *events = session_events(session);
        for (size_t i = 0; i < events->count; i++) {
            const struct game_event *event = &events->items[i];
            if (event->type == HEXED_EVENT_CHOSE || event->type == HEXED_EVENT_DIED ||
                event->type == HEXED_EVENT_WIELDED) {
                buffer_format(log, "%s %s,", hexed_rules.events[event->type].name, event->kind);
            }
        }
    }
    free(memory);
    return session;
}

struct hexed_view trial_win(const char *name, const char *text, struct hexed_summary *summary)
{
    struct buffer log = {0};
    struct session *session = run(name, text, &log);
    const struct hexed_view view = hexed_view(session_state(session));
    *summary = hexed_summary(session_state(session));
    assert_true(session_status(session).won);
    session_destroy(session);
    buffer_free(&log);
    return view;
}

void trial_expect(const char *name, const char *text, const char *part)
{
    struct buffer log = {0};
    session_destroy(run(name, text, &log));
    assert_contains(buffer_text(&log), part);
    buffer_free(&log);
}

void trial_expect_none(const char *name, const char *text, const char *part)
{
    struct buffer log = {0};
    session_destroy(run(name, text, &log));
    if (strstr(buffer_text(&log), part) != NULL) {
        fail_msg("did not expect \"%s\" in: %s", part, buffer_text(&log));
    }
    buffer_free(&log);
}
