#include "host/scenes/phrases.h"

#include "game/utf8.h"
#include "text/translate.h"

#include <time.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

static uint32_t capital_of(uint32_t letter)
{
    const bool is_small = (letter >= 'a' && letter <= 'z') || (letter >= U'а' && letter <= U'я');
    return is_small ? letter - ('a' - 'A') : letter;
}

void phrase_error(struct buffer *out, const struct game_error *error)
{
    struct buffer text = {0};
    tr_error(&text, error);
    const char *rest = buffer_text(&text);
    const bool begins_with_name = error->format != NULL && tr(error->format)[0] == '%';
    if (error->file[0] == '\0' && rest[0] != '\0' && !begins_with_name) {
        utf8_add(out, capital_of(utf8_next(&rest)));
    }
    buffer_add(out, rest);
    if (text.length > 0 && text.bytes[text.length - 1] != '.') {
        buffer_add_char(out, '.');
    }
    buffer_free(&text);
}

void phrase_progress(struct buffer *out, const struct game_words *words, int64_t score,
                     int64_t reached)
{
    if (words->reached_word != NULL) {
        buffer_format(out, "%s %lld", tr_as("reached", words->reached_word), (long long)reached);
    } else if (score != 0) {
        buffer_format(out, "%lld", (long long)score);
    }
}

void phrase_age(struct buffer *out, int64_t then)
{
    const long long seconds = time(NULL) - then;
    if (seconds < MINUTE) {
        buffer_add(out, tr_as("age", "now"));
    } else if (seconds < HOUR) {
        buffer_format(out, tr("%lld min"), seconds / MINUTE);
    } else if (seconds < DAY) {
        buffer_format(out, tr("%lld h"), seconds / HOUR);
    } else {
        buffer_format(out, tr("%lld d"), seconds / DAY);
    }
}
