/* Short coloured texts that run on from row to row, with a count of those that do not fit. */
#ifndef UI_HEXED_TAGS_H
#define UI_HEXED_TAGS_H

#include "ui/draw/canvas.h"

struct tag {
    struct buffer text;
    struct style style;
};

/* `{0}` is empty and ready. */
struct tags {
    struct tag *items;
    size_t count;
    size_t capacity;
};

/* Appends a tag, and returns its text to be filled in before the next. An empty one is not shown.
 */
struct buffer *tags_add(struct tags *tags, struct style style);

/* The rows that they all need at a width. */
int32_t tags_height(const struct tags *tags, int32_t width);

/* Draws as many as fit. */
void tags_draw(const struct tags *tags, struct canvas *canvas, struct rect area);

/* Releases them. */
void tags_free(struct tags *tags);

#endif
