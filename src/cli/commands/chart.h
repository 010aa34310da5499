/* Charts in lines of text. */
#ifndef CLI_COMMANDS_CHART_H
#define CLI_COMMANDS_CHART_H

#include "game/buffer.h"

#include <stdint.h>

/* Appends a bar that is `columns` wide when `value` is `most`, and can be seen unless it is 0. */
void chart_bar(struct buffer *out, int64_t value, int64_t most, int32_t columns, bool ascii);

/* Appends a line: a label in its column, a bar, the count and its share of `total`. */
void chart_row(struct buffer *out, const char *label, int32_t label_columns, int64_t count,
               int64_t most, int64_t total, bool ascii);

/* Appends a histogram of at least one sorted number, with the long tail in its last row. */
void chart_histogram(struct buffer *out, const int64_t *sorted, size_t count, bool ascii);

/* Appends a few lines with a column for each of at least one number. */
void chart_columns(struct buffer *out, const int64_t *values, size_t count, bool ascii);

#endif
