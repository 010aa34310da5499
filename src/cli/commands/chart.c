#include "cli/commands/chart.h"

#include "text/width.h"

#include <inttypes.h>

enum { EIGHTHS = 8, BAR_COLUMNS = 36, BUCKET_LIMIT = 14, COLUMN_ROWS = 4, TAIL_SHARE = 20 };

/* `value` out of `most` as a part of `whole`, rounded up. Floating point, as scores can be huge. */
static int32_t scale(int64_t value, int64_t most, int32_t whole)
{
    if (value <= 0 || most <= 0) {
        return 0;
    }
    const int32_t part = (int32_t)((double)value / (double)most * whole);
    return part < 1 ? 1 : part;
}

void chart_bar(struct buffer *out, int64_t value, int64_t most, int32_t columns, bool ascii)
{
    static const char *const parts[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    int32_t left = scale(value, most, columns * EIGHTHS);
    for (int32_t column = 0; column < columns; column++) {
        const int32_t part = left < EIGHTHS ? left : EIGHTHS;
        buffer_add(out, ascii && part > 0 ? "#" : parts[part]);
        left -= part;
    }
}

void chart_row(struct buffer *out, const char *label, int32_t label_columns, int64_t count,
               int64_t most, int64_t total, bool ascii)
{
    const int64_t tenths = total > 0 ? (count * 1000 + total / 2) / total : 0;
    buffer_add(out, "  ");
    width_pad(out, label, label_columns);
    buffer_add(out, "  ");
    chart_bar(out, count, most, BAR_COLUMNS, ascii);
    buffer_format(out, " %7" PRId64 " %3" PRId64 ".%" PRId64 "%%\n", count, tenths / 10,
                  tenths % 10);
}

/* The least of 1, 2, 5, 10, 20, ... that covers the range in few enough rows. */
static int64_t bucket_width(int64_t low, int64_t high)
{
    static const int64_t steps[] = {1, 2, 5};
    for (int64_t power = 1;; power *= 10) {
        for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
            const int64_t width = steps[i] * power;
            if (high / width - low / width < BUCKET_LIMIT - 1) {
                return width;
            }
        }
    }
}

static void label_bucket(struct buffer *label, int64_t first, int64_t width, bool is_open)
{
    buffer_clear(label);
    buffer_format(label, "%" PRId64, first);
    if (is_open) {
        buffer_add_char(label, '+');
    } else if (width > 1) {
        buffer_format(label, "-%" PRId64, first + width - 1);
    }
}

void chart_histogram(struct buffer *out, const int64_t *sorted, size_t count, bool ascii)
{
    const int64_t width = bucket_width(sorted[0], sorted[count - 1 - count / TAIL_SHARE]);
    const int64_t first = sorted[0] / width;
    int64_t counts[BUCKET_LIMIT] = {0};
    int64_t most = 0;
    int64_t last = 0;
    for (size_t i = 0; i < count; i++) {
        last = sorted[i] / width - first;
        last = last < BUCKET_LIMIT ? last : BUCKET_LIMIT - 1;
        counts[last]++;
        most = counts[last] > most ? counts[last] : most;
    }
    struct buffer label = {0};
    label_bucket(&label, (first + last) * width, width, false);
    const int32_t columns = (int32_t)label.length + (width == 1);
    for (int64_t i = 0; i <= last; i++) {
        const bool is_open = i == last && sorted[count - 1] / width - first > last;
        label_bucket(&label, (first + i) * width, width, is_open);
        chart_row(out, label.bytes, columns, counts[i], most, (int64_t)count, ascii);
    }
    buffer_free(&label);
}

void chart_columns(struct buffer *out, const int64_t *values, size_t count, bool ascii)
{
    static const char *const parts[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const plain[] = {" ", "_", "_", ".", ".", "=", "=", "#", "#"};
    int64_t most = 0;
    for (size_t i = 0; i < count; i++) {
        most = values[i] > most ? values[i] : most;
    }
    for (int32_t row = COLUMN_ROWS - 1; row >= 0; row--) {
        if (row == COLUMN_ROWS - 1 || row == 0) {
            buffer_format(out, "  %7" PRId64 " ", row == 0 ? 0 : most);
        } else {
            buffer_format(out, "  %7s ", "");
        }
        buffer_add(out, ascii ? "|" : "│");
        for (size_t i = 0; i < count; i++) {
            const int32_t above = scale(values[i], most, COLUMN_ROWS * EIGHTHS) - row * EIGHTHS;
            const int32_t part = above > EIGHTHS ? EIGHTHS : above;
            buffer_add(out, (ascii ? plain : parts)[part < 0 ? 0 : part]);
        }
        buffer_add_char(out, '\n');
    }
}
