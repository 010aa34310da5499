/* Undo and redo, as differences between one text and the next. */
#ifndef UI_EDITOR_MODEL_CHANGES_H
#define UI_EDITOR_MODEL_CHANGES_H

#include "game/format/document.h"

struct change {
    size_t offset;
    struct buffer before;
    struct buffer after;
};

/* `{0}` is empty and ready. */
struct changes {
    struct change *items;
    size_t count;
    size_t capacity;
    size_t done; /* the rest have been undone */
    size_t size; /* the bytes that they hold */
};

/* Notes an edit in place of those that were undone. False when the texts are the same. */
bool changes_note(struct changes *changes, const struct buffer *before, const struct buffer *after);

/* Takes an edit back, or with `is_redo` does one again. NULL when there is none. */
const struct change *changes_step(struct changes *changes, struct document *document, bool is_redo);

/* Releases it. */
void changes_free(struct changes *changes);

#endif
