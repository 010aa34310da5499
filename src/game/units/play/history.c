#include "game/units/play/history.h"

#include "game/core/bits.h"
#include "game/memory.h"
#include "game/units.h"

#include <stdlib.h>
#include <string.h>

enum {
    FORGOTTEN_SHARE = 8, /* an eighth goes at a time, so that making room is rare */
    BLOCK_CELLS = 64,
    LARGEST_FOLD = 2 * UNITS_SIDE_LIMIT * UNITS_SIDE_LIMIT / BLOCK_CELLS, /* see edit_clear */
};

_Static_assert(LARGEST_FOLD < HISTORY_LIMIT - HISTORY_LIMIT / FORGOTTEN_SHARE,
               "making room must never reach the stroke that is being made");

/*
 * The index from which the last stroke can be undone in any order: from there on it touches no
 * unit, and does not both add and remove one kind of thing.
 */
static size_t start_of_fold(const struct history *history)
{
    bool seen[EDIT_KIND_COUNT] = {false};
    size_t first = history->count;
    for (bool continues = true; continues && first > 0; first--) {
        const struct edit *edit = &history->edits[first - 1];
        if (edit->kind >= EDIT_ADD || seen[edit->kind ^ 1U]) {
            break;
        }
        seen[edit->kind] = true;
        continues = edit->continues;
    }
    return first;
}

void history_fold(struct history *history, const struct grid *field)
{
    const size_t first = start_of_fold(history);
    if (first == history->count) {
        return;
    }
    const size_t block_count = grid_size(field) / BLOCK_CELLS + 1;
    uint64_t(*blocks)[EDIT_ADD] = memory_allocate(block_count, sizeof *blocks);
    for (size_t i = first; i < history->count; i++) {
        const struct edit *edit = &history->edits[i];
        const size_t place = grid_index(field, edit->cell);
        blocks[place / BLOCK_CELLS][edit->kind] |=
            edit->cells != 0 ? edit->cells : UINT64_C(1) << place % BLOCK_CELLS;
    }
    bool continues = history->edits[first].continues;
    history->count = first;
    for (size_t block = 0; block < block_count; block++) {
        for (enum edit_kind kind = 0; kind < EDIT_ADD; kind++) {
            if (blocks[block][kind] != 0) {
                history->edits[history->count++] =
                    (struct edit){kind, grid_point(field, block * BLOCK_CELLS), 0, continues,
                                  blocks[block][kind]};
                continues = true;
            }
        }
    }
    free(blocks);
}

static void make_room(struct history *history, const struct grid *field, size_t limit)
{
    size_t first = limit / FORGOTTEN_SHARE;
    /* A puzzle's strokes are short, and its stored games rely on what is forgotten when. */
    if (limit != HISTORY_PUZZLE_LIMIT) {
        history_fold(history, field);
    }
    if (history->count <= limit - first / 2) {
        return;
    }
    while (first < history->count && history->edits[first].continues) {
        first++;
    }
    history->count -= first;
    memmove(history->edits, history->edits + first, history->count * sizeof *history->edits);
}

void history_add(struct history *history, const struct grid *field, struct edit edit, size_t limit)
{
    if (history->count >= limit) {
        make_room(history, field, limit);
    }
    edit.continues = edit.continues && history->count > 0;
    history->edits =
        memory_reserve(history->edits, &history->capacity, history->count + 1, sizeof edit);
    history->edits[history->count++] = edit;
}

struct edit history_take(struct history *history, const struct grid *field)
{
    struct edit *last = &history->edits[history->count - 1];
    struct edit edit = {(enum edit_kind)(last->kind ^ 1U), last->cell, last->id, last->continues};
    if (last->cells != 0) {
        const size_t block = grid_index(field, last->cell) / BLOCK_CELLS;
        edit.cell = grid_point(field, block * BLOCK_CELLS + (size_t)bits_lowest(last->cells));
        last->cells &= last->cells - 1;
        edit.continues = edit.continues || last->cells != 0;
    }
    history->count -= last->cells == 0;
    return edit;
}

struct history history_copy(const struct history *history)
{
    return (struct history){memory_copy(history->edits, history->count, sizeof *history->edits),
                            history->count, history->count};
}

void history_free(struct history *history)
{
    free(history->edits);
    *history = (struct history){0};
}
