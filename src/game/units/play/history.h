/* The edits that undo can take back. */
#ifndef GAME_UNITS_PLAY_HISTORY_H
#define GAME_UNITS_PLAY_HISTORY_H

#include "game/grid.h"

/* In entries. Folded, the largest edit fits with an eighth to spare, and a save holds them all. */
enum { HISTORY_LIMIT = 150000, HISTORY_PUZZLE_LIMIT = 1024 };

/* In pairs: flipping the lowest bit gives the edit that undoes another. */
enum edit_kind {
    EDIT_PLACE,
    EDIT_LIFT,
    EDIT_MARK,
    EDIT_UNMARK,
    EDIT_MUD,
    EDIT_DRY,
    EDIT_FLOOD,
    EDIT_DRAIN,
    EDIT_ADD,
    EDIT_REMOVE,
    EDIT_KIND_COUNT,
};

struct edit {
    enum edit_kind kind;
    struct point cell;
    int32_t id;     /* of the unit, for EDIT_ADD and EDIT_REMOVE */
    bool continues; /* it is undone together with the edit before it */
    /* In a folded entry, a bit for each edited cell of the block of 64 that holds `cell`. */
    uint64_t cells;
};

/* Oldest first. `{0}` is empty and ready. */
struct history {
    struct edit *edits;
    size_t count;
    size_t capacity;
};

/* Appends an edit of `field`. At `limit` it folds the last stroke, then forgets the oldest. */
void history_add(struct history *history, const struct grid *field, struct edit edit, size_t limit);

/* Rewrites the last stroke as an entry for each block of cells. It is undone just the same. */
void history_fold(struct history *history, const struct grid *field);

/* Takes the edit of one cell off the end, and returns the one that undoes it. */
struct edit history_take(struct history *history, const struct grid *field);

/* A copy, and the release of one. */
struct history history_copy(const struct history *history);
void history_free(struct history *history);

#endif
