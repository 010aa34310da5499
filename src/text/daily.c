#include "text/daily.h"

#include "text/translate.h"

#include <string.h>

void daily_line(const struct game_words *words, const struct session *session, int32_t streak,
                bool is_repeat, struct buffer *out)
{
    const int32_t date = session_origin(session)->daily;
    const struct level *level = session_level(session);
    const char *usual = session_rules(session)->daily_level;
    buffer_format(out, "Troika %s ", tr(words->title));
    if (usual != NULL && strcmp(level_id(level), usual) != 0) {
        buffer_format(out, "(%s) ", tr(level_info(level)->name));
    }
    buffer_format(out, "%04d-%02d-%02d: ", date / 10000, date / 100 % 100, date % 100);
    words->boast(session, out);
    if (is_repeat) {
        buffer_format(out, " %s", tr("(not the first attempt)"));
    }
    if (streak > 1) {
        buffer_add_char(out, ' ');
        buffer_format(out, tr_plural("(streak: %d day)", "(streak: %d days)", streak), streak);
    }
}
