/* The edits that undo can take back. */
#ifndef GAME_UNITS_PLAY_HISTORY_H
#define GAME_UNITS_PLAY_HISTORY_H

#include "game/grid.h"

enum { HISTORY_LIMIT = 65536, HISTORY_PUZZLE_LIMIT = 1024 };

/* In pairs: flipping the lowest bit gives the edit that undoes another. */
enum edit_kind {
    EDIT_PLACE,
    EDIT_LIFT,
    EDIT_MARK,
    EDIT_UNMARK,
    EDIT_ADD,
    EDIT_REMOVE,
    EDIT_KIND_COUNT,
};

struct edit {
    enum edit_kind kind;
    struct point cell;
    int32_t id;     /* of the unit, for EDIT_ADD and EDIT_REMOVE */
    bool continues; /* it is undone together with the edit before it */
};

/* Oldest first. `{0}` is empty and ready. */
struct history {
    struct edit *edits;
    size_t count;
    size_t capacity;
};

/* Appends an edit. At `limit` it forgets the oldest strokes first. */
void history_add(struct history *history, struct edit edit, size_t limit);

/* Takes the last edit off, and returns the one that undoes it. */
struct edit history_take(struct history *history);

/* A copy, and the release of one. */
struct history history_copy(const struct history *history);
void history_free(struct history *history);

#endif
