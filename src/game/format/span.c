#include "game/format/span.h"

#include "game/utf8.h"

#include <string.h>

enum { DISTANCE_LENGTH_LIMIT = 64 };

bool span_equal(struct ini_span a, struct ini_span b)
{
    if (a.length != b.length) {
        return false;
    }
    for (size_t i = 0; i < a.length; i++) {
        if (span_lower(a.text[i]) != span_lower(b.text[i])) {
            return false;
        }
    }
    return true;
}

bool ini_next_word(struct ini_span *rest, struct ini_span *word)
{
    *rest = span_skip_spaces(*rest);
    *word = span_take_until(rest, " ");
    return word->length != 0;
}

bool ini_next_item(struct ini_span *rest, struct ini_span *item)
{
    *rest = span_skip_spaces(*rest);
    const bool any = rest->length != 0;
    *item = span_trim(span_take_until(rest, ","));
    span_take(rest, ",");
    return any;
}

bool ini_next_glyph(struct ini_span *rest, struct ini_span *glyph)
{
    *rest = span_skip_spaces(*rest);
    uint32_t character = 0;
    *glyph = span_before(*rest, utf8_decode(rest->text, rest->length, &character));
    *rest = span_after(*rest, glyph->length);
    return glyph->length != 0;
}

struct ini_span ini_span_of(const char *text)
{
    return (struct ini_span){text, strlen(text), {0}};
}

bool span_spells(const char *text, size_t length, const char *word)
{
    for (size_t i = 0; i < length; i++) {
        const bool differs = text[i] != word[i] && span_lower(text[i]) != span_lower(word[i]);
        if (differs || word[i] == '\0') {
            return false;
        }
    }
    return word[length] == '\0';
}

bool ini_span_is(struct ini_span span, const char *word)
{
    return span_spells(span.text, span.length, word);
}

int32_t span_look_up(const struct ini_span *word, const void *rows, size_t size)
{
    const int initial = span_initial(word->length == 0 ? "" : word->text);
    for (int32_t row = 0;; row++) {
        const char *const *name = (const void *)((const char *)rows + (size_t)row * size);
        if (*name == NULL) {
            return -1;
        }
        if (span_initial(*name) == initial && span_spells(word->text, word->length, *name)) {
            return row;
        }
    }
}

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

int32_t ini_distance(struct ini_span span, const char *word)
{
    const size_t length = span.length < DISTANCE_LENGTH_LIMIT ? span.length : DISTANCE_LENGTH_LIMIT;
    /* edits[i] turns the span's first i bytes into as much of the word as has been read. */
    int32_t edits[DISTANCE_LENGTH_LIMIT + 1];
    for (size_t i = 0; i <= length; i++) {
        edits[i] = (int32_t)i;
    }
    for (; *word != '\0'; word++) {
        int32_t diagonal = edits[0]++;
        for (size_t i = 1; i <= length; i++) {
            const int32_t changed = diagonal + (span_lower(span.text[i - 1]) != span_lower(*word));
            diagonal = edits[i];
            edits[i] = least(changed, 1 + least(edits[i], edits[i - 1]));
        }
    }
    return edits[length];
}
