/* Takes parts of spans, and keeps the column of each part right. */
#ifndef GAME_FORMAT_SPAN_H
#define GAME_FORMAT_SPAN_H

#include "game/ini.h"

#include <string.h>

static inline char span_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

/* Whether a character is read as a space. 0xFEFF is the byte order mark. */
static inline bool span_is_blank(uint32_t character)
{
    return character == '\t' || character == 0xA0 || (character >= 0x2000 && character <= 0x200B) ||
           character == 0x202F || character == 0x3000 || character == 0xFEFF;
}

/* Without its first `length` bytes. */
static inline struct ini_span span_after(struct ini_span span, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        const bool starts_a_character = ((uint8_t)span.text[i] & 0xC0) != 0x80;
        span.at.column += starts_a_character;
    }
    /* `text` may be NULL in an empty span, and C forbids adding even 0 to that. */
    span.text = length == 0 ? span.text : span.text + length;
    span.length -= length;
    return span;
}

/* Just its first `length` bytes. */
static inline struct ini_span span_before(struct ini_span span, size_t length)
{
    span.length = length;
    return span;
}

/* Without the spaces at either end. */
struct ini_span span_trim(struct ini_span span);

/* Where the first of the ASCII characters `set` is; the length when there is none. */
size_t span_find(struct ini_span span, const char *set);

/* Steps over `prefix` if the span starts with it. */
static inline bool span_take(struct ini_span *span, const char *prefix)
{
    if (span->length == 0 || span->text[0] != prefix[0]) {
        return false;
    }
    const size_t length = strlen(prefix);
    if (length > span->length || memcmp(span->text, prefix, length) != 0) {
        return false;
    }
    *span = span_after(*span, length);
    return true;
}

/* ini_span_is for a search of a table, where the first letter rules out nearly every word. */
static inline bool span_is(struct ini_span span, const char *word)
{
    return (span.length == 0 || span_lower(span.text[0]) == span_lower(word[0])) &&
           ini_span_is(span, word);
}

/* Whether a value names nothing: it is left out, empty or `none`. */
static inline bool span_is_none(struct ini_span value)
{
    return value.length == 0 || ini_span_is(value, "none");
}

/* Whether two spans are the same, in any letter case. */
bool span_equal(struct ini_span a, struct ini_span b);

/* Up to a `mark` that stands first or after a space, looking from byte `from` on; trimmed. */
struct ini_span span_cut_comment(struct ini_span span, size_t from, char mark);

#endif
