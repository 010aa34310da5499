/* A table of text that fits 80 columns: labels on the left, which may be cut, and then figures. */
#ifndef CLI_SIM_SHEET_H
#define CLI_SIM_SHEET_H

#include "game/buffer.h"

enum { SHEET_COLUMNS = 10, SHEET_WIDTH = 80 };

/* A figure, and a remark that stands right after it: "12.5" and " ±0.3". A label has only text. */
struct sheet_cell {
    struct buffer text;
    struct buffer remark;
};

/* The first row is the heading. A column with nothing under its heading is left out. */
struct sheet {
    struct sheet_cell (*rows)[SHEET_COLUMNS];
    size_t row_count;
    size_t label_count; /* of the columns */
};

struct sheet sheet_create(size_t row_count, size_t label_count);

/* Appends it, and releases it. */
void sheet_finish(struct sheet *sheet, bool ascii, struct buffer *out);

#endif
