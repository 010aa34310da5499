#include "ui/editor/model/changes.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIZE_LIMIT = 4 * INI_FILE_LIMIT, /* beyond it the oldest edits are forgotten */
    STRIDE = 256,
};

static void forget(struct changes *changes, size_t index)
{
    struct change *change = &changes->items[index];
    changes->size -= change->before.length + change->after.length;
    buffer_free(&change->before);
    buffer_free(&change->after);
    memmove(change, change + 1, (--changes->count - index) * sizeof *change);
    changes->done -= index < changes->done;
}

/* How many bytes two texts share at their starts, up to `limit`. */
static size_t common_start(const char *a, const char *b, size_t limit)
{
    size_t length = 0;
    while (length + STRIDE <= limit && memcmp(a + length, b + length, STRIDE) == 0) {
        length += STRIDE;
    }
    while (length < limit && a[length] == b[length]) {
        length++;
    }
    return length;
}

/* The same before their ends. */
static size_t common_end(const char *a, const char *b, size_t limit)
{
    size_t length = 0;
    while (length + STRIDE <= limit &&
           memcmp(a - length - STRIDE, b - length - STRIDE, STRIDE) == 0) {
        length += STRIDE;
    }
    while (length < limit && *(a - length - 1) == *(b - length - 1)) {
        length++;
    }
    return length;
}

bool changes_note(struct changes *changes, const struct buffer *before, const struct buffer *after)
{
    const char *old = buffer_text(before);
    const char *new = buffer_text(after);
    const size_t shorter = before->length < after->length ? before->length : after->length;
    const size_t start = common_start(old, new, shorter);
    if (start == before->length && start == after->length) {
        return false;
    }
    const size_t end = common_end(old + before->length, new + after->length, shorter - start);
    while (changes->count > changes->done) {
        forget(changes, changes->count - 1);
    }
    struct change change = {start};
    buffer_add_bytes(&change.before, old + start, before->length - start - end);
    buffer_add_bytes(&change.after, new + start, after->length - start - end);
    changes->items =
        memory_reserve(changes->items, &changes->capacity, changes->count + 1, sizeof change);
    changes->items[changes->count++] = change;
    changes->done++;
    changes->size += change.before.length + change.after.length;
    while (changes->size > SIZE_LIMIT && changes->count > 1) {
        forget(changes, 0);
    }
    return true;
}

const struct change *changes_step(struct changes *changes, struct document *document, bool is_redo)
{
    if (changes->done == (is_redo ? changes->count : 0)) {
        return NULL;
    }
    struct game_error none; /* the result has been read before */
    const struct change *change = &changes->items[is_redo ? changes->done++ : --changes->done];
    document_splice(document, change->offset, (is_redo ? &change->before : &change->after)->length,
                    buffer_text(is_redo ? &change->after : &change->before), &none);
    return change;
}

void changes_free(struct changes *changes)
{
    while (changes->count > 0) {
        forget(changes, changes->count - 1);
    }
    free(changes->items);
    *changes = (struct changes){0};
}
