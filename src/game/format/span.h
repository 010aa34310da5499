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

/* Where the first of the ASCII characters `set` is; the length when there is none. */
static inline size_t span_find(struct ini_span span, const char *set)
{
    if (span.length > 0 && strlen(set) == 1) {
        const char *found = memchr(span.text, set[0], span.length);
        return found == NULL ? span.length : (size_t)(found - span.text);
    }
    /* Sets are of punctuation, so one comparison passes over a letter. */
    uint8_t highest = 0;
    for (const char *wanted = set; *wanted != '\0'; wanted++) {
        highest = (uint8_t)*wanted > highest ? (uint8_t)*wanted : highest;
    }
    for (size_t i = 0; i < span.length; i++) {
        for (const char *wanted = set; (uint8_t)span.text[i] <= highest && *wanted != '\0';
             wanted++) {
            if (span.text[i] == *wanted) {
                return i;
            }
        }
    }
    return span.length;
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

/* ini_span_is for a search of a table, where the first letter rules out nearly every word. */
static inline bool span_is(struct ini_span span, const char *word)
{
    const int case_bit = 'a' - 'A';
    return (span.length == 0 || (span.text[0] | case_bit) == (word[0] | case_bit)) &&
           ini_span_is(span, word);
}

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
