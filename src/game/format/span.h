/*
 * Takes parts of spans, and keeps the column of each part right. Every line of a level passes
 * through these several times, and copying a span into a call costs more than most of them do.
 */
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

/* Whether a byte of UTF-8 takes a column. */
static inline bool span_starts_character(char byte)
{
    return ((uint8_t)byte & 0xC0) != 0x80;
}

/* Without its first `length` bytes, which take so many columns. */
static inline struct ini_span span_advance(struct ini_span span, size_t length, int32_t columns)
{
    /* `text` may be NULL in an empty span, and C forbids adding even 0 to that. */
    span.text = length == 0 ? span.text : span.text + length;
    span.length -= length;
    span.at.column += columns;
    return span;
}

/* Without its first `length` bytes. */
static inline struct ini_span span_after(struct ini_span span, size_t length)
{
    int32_t columns = 0;
    for (size_t i = 0; i < length; i++) {
        columns += span_starts_character(span.text[i]);
    }
    return span_advance(span, length, columns);
}

/* Just its first `length` bytes. */
static inline struct ini_span span_before(struct ini_span span, size_t length)
{
    span.length = length;
    return span;
}

/* Without the spaces that it starts with. */
static inline struct ini_span span_skip_spaces(struct ini_span span)
{
    while (span.length > 0 && span.text[0] == ' ') {
        span.text++;
        span.length--;
        span.at.column++;
    }
    return span;
}

/* Without the spaces at either end. */
static inline struct ini_span span_trim(struct ini_span span)
{
    while (span.length > 0 && span.text[span.length - 1] == ' ') {
        span.length--;
    }
    return span_skip_spaces(span);
}

/* For a literal set, this compiles to a comparison or two and no loop. */
static inline bool span_is_among(char letter, const char *set)
{
    bool is_among = false;
    for (size_t i = 0; i < strlen(set); i++) {
        is_among |= letter == set[i];
    }
    return is_among;
}

/* Where the first of the ASCII characters `set` is; the length when there is none. */
static inline size_t span_find(struct ini_span span, const char *set)
{
    size_t place = 0;
    while (place < span.length && !span_is_among(span.text[place], set)) {
        place++;
    }
    return place;
}

/* Takes off `rest` all that stands before that place. */
static inline struct ini_span span_take_until(struct ini_span *rest, const char *set)
{
    const struct ini_span whole = *rest;
    size_t length = 0;
    int32_t columns = 0;
    while (length < whole.length && !span_is_among(whole.text[length], set)) {
        columns += span_starts_character(whole.text[length++]);
    }
    *rest = span_advance(whole, length, columns);
    return span_before(whole, length);
}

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

/* Whether so many bytes are a word, in any letter case. */
bool span_spells(const char *text, size_t length, const char *word);

/* What is the same for all words that start with one letter, in either case. */
static inline int span_initial(const char *word)
{
    return word[0] | ('a' - 'A');
}

/* ini_span_is for where the first letter rules out nearly every word. */
static inline bool span_is(struct ini_span span, const char *word)
{
    return (span.length == 0 || span_initial(span.text) == span_initial(word)) &&
           span_spells(span.text, span.length, word);
}

/*
 * The place of a word among rows of `size` bytes that each start with a name, or -1. The last row
 * has NULL for one.
 */
int32_t span_look_up(const struct ini_span *word, const void *rows, size_t size);

/* For a table of names. It is never stored, and is the same in any letter case. */
static inline uint32_t span_hash(struct ini_span span)
{
    enum { FACTOR = 31 };
    uint32_t hash = 0;
    for (size_t i = 0; i < span.length; i++) {
        hash = hash * FACTOR + (uint8_t)(span.text[i] | ('a' - 'A'));
    }
    return hash;
}

/* Whether a value names nothing: it is left out, empty or `none`. */
static inline bool span_is_none(struct ini_span value)
{
    return value.length == 0 || span_is(value, "none");
}

/* Whether two spans are the same, in any letter case. */
bool span_equal(struct ini_span a, struct ini_span b);

/* Up to a `mark` that stands first or after a space, looking from byte `from` on; trimmed. */
static inline struct ini_span span_cut_comment(struct ini_span span, size_t from, char mark)
{
    const char *end = span.text + span.length;
    const char *found = memchr(span.text + from, mark, span.length - from);
    while (found != NULL && found != span.text && found[-1] != ' ') {
        found = memchr(found + 1, mark, (size_t)(end - found - 1));
    }
    return span_trim(found == NULL ? span : span_before(span, (size_t)(found - span.text)));
}

#endif
