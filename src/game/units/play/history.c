#include "game/units/play/history.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FORGOTTEN_SHARE = 8 }; /* an eighth goes at a time, so that making room is rare */

void history_add(struct history *history, struct edit edit, size_t limit)
{
    if (history->count >= limit) {
        size_t first = limit / FORGOTTEN_SHARE;
        while (first < history->count && history->edits[first].continues) {
            first++;
        }
        history->count -= first;
        memmove(history->edits, history->edits + first, history->count * sizeof edit);
    }
    edit.continues = edit.continues && history->count > 0;
    history->edits =
        memory_reserve(history->edits, &history->capacity, history->count + 1, sizeof edit);
    history->edits[history->count++] = edit;
}

struct edit history_take(struct history *history)
{
    struct edit edit = history->edits[--history->count];
    edit.kind = (enum edit_kind)(edit.kind ^ 1U);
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
