/* What is wrong with a file: a list of errors, or of warnings. */
#ifndef GAME_CORE_CHECK_FINDINGS_H
#define GAME_CORE_CHECK_FINDINGS_H

#include "game/error.h"

#include <stddef.h>

enum { FINDINGS_LIMIT = 100 };

/* `{0}` is empty and ready. */
struct findings {
    struct game_error *items; /* in order of line and column */
    size_t count;
    size_t capacity;
    bool is_cut; /* there may be more: the list is full, or the file too large to read again */
};

/* Puts a copy in its place, unless it is there already. A full list keeps the earliest. */
void findings_add(struct findings *findings, const struct game_error *error);

/* Adds one that is made as game_fail makes it. */
#define FINDINGS_NOTE(findings, ...)                                                               \
    do {                                                                                           \
        struct game_error noted;                                                                   \
        game_fail(&noted, __VA_ARGS__);                                                            \
        findings_add(findings, &noted);                                                            \
    } while (0)

/* Releases the list and leaves it empty. */
void findings_free(struct findings *findings);

#endif
