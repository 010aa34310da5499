/* Cutting spans up while keeping their columns right. */
#ifndef GAME_CORE_SPAN_H
#define GAME_CORE_SPAN_H

#include "game/ini.h"

static inline char span_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

/* Without its first `length` bytes. */
struct ini_span span_after(struct ini_span span, size_t length);

/* Just its first `length` bytes. */
struct ini_span span_before(struct ini_span span, size_t length);

struct ini_span span_trim(struct ini_span span);

/* Where the first of the ASCII characters `set` is; the length when there is none. */
size_t span_find(struct ini_span span, const char *set);

/* Steps over `prefix` if the span starts with it. */
bool span_take(struct ini_span *span, const char *prefix);

/* Whether two spans are the same, in any letter case. */
bool span_equal(struct ini_span a, struct ini_span b);

/* Up to a `mark` that stands first or after a space, looking from byte `from` on; trimmed. */
struct ini_span span_cut_comment(struct ini_span span, size_t from, char mark);

#endif
