#include "cli/lines/narration.h"

#include "store/date.h"
#include "text/translate.h"

enum { SENTENCE_LIMIT = 200 }; /* after one command */

void narration_settle(struct session *session)
{
    while (session_settle(session) < GAME_SETTLED) {
    }
}

void narration_end_line(struct buffer *out)
{
    if (out->length > 0 && out->bytes[out->length - 1] != '\n') {
        buffer_add_char(out, '\n');
    }
}

void narration_tell(const struct game_words *words, const struct session *session,
                    const struct game_events *events, struct buffer *out)
{
    int32_t told = 0;
    for (size_t i = 0; i < events->count; i++) {
        const size_t before = out->length;
        if (told == SENTENCE_LIMIT) {
            ADD_LINE(out, "%s", tr("More happens than can be told."));
            return;
        }
        words->tell(session, &events->items[i], out);
        narration_end_line(out);
        told += out->length != before;
    }
}

void narration_introduce(const struct game_words *words, const struct session *session,
                         struct buffer *out)
{
    const struct session_start *start = session_origin(session);
    buffer_format(out, tr("%s: %s. Seed %u.\n"), tr(words->title),
                  tr(level_info(session_level(session))->name), start->seed);
    if (start->daily != 0) {
        char date[DATE_TEXT_SIZE];
        buffer_format(out, tr("This is the daily game of %s.\n"), date_spell(start->daily, date));
    }
}

void narration_open(const struct game_words *words, struct session *session, struct buffer *out)
{
    narration_settle(session);
    narration_introduce(words, session, out);
    words->look(session, out);
    narration_end_line(out);
}

void narration_go_on(const struct game_words *words, struct session *session, struct buffer *out)
{
    narration_settle(session);
    narration_tell(words, session, session_events(session), out);
    (session_status(session).over ? words->summarize : words->glance)(session, out);
    narration_end_line(out);
}
