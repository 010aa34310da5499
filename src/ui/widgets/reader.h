/* A text that wraps to its place and scrolls. */
#ifndef UI_WIDGETS_READER_H
#define UI_WIDGETS_READER_H

#include "ui/widgets/menu.h"

/*
 * A line that starts with this is a heading. In any other, a tab sets what follows it in a column.
 * Neither can come from a file, whose control characters are made harmless.
 */
#define READER_HEADING "\f"

/* `{0}` is empty and ready. */
struct reader {
    struct buffer text;
    int32_t top;   /* the first row shown; anything past the end means the end */
    int32_t page;  /* how many were shown, */
    int32_t total; /* out of how many */
    enum align align;
};

/* The columns that its longest line needs. */
int32_t reader_width(const struct reader *reader);

/* The rows that it needs at a width. */
int32_t reader_height(const struct reader *reader, int32_t width);

/* Draws it, with a scroll bar when it is too long. */
void reader_draw(struct reader *reader, struct canvas *canvas, struct rect area);

/* Whether some of it was out of sight when it was last drawn. */
static inline bool reader_scrolls(const struct reader *reader)
{
    return reader->total > reader->page;
}

/* Scrolls by the page keys, the wheel, the bar and, `by_arrows`, up and down. True if it did. */
bool reader_input(struct reader *reader, const struct intent *intent, bool by_arrows);

#endif
