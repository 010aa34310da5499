#include "cli/sim/sheet.h"

#include "game/memory.h"
#include "game/utf8.h"
#include "text/width.h"
#include "ui/draw/rect.h"

#include <stdlib.h>

enum { GAP = 2, LEAST_LABEL = 7 };

struct column {
    int32_t width; /* 0 when it is left out */
    int32_t remark;
};

struct sheet sheet_create(size_t row_count, size_t label_count)
{
    struct sheet sheet = {NULL, row_count, label_count};
    sheet.rows = memory_allocate(row_count, sizeof *sheet.rows);
    return sheet;
}

static int32_t width_of(const struct buffer *text)
{
    return width_of_text(buffer_text(text));
}

static struct column measure(const struct sheet *sheet, size_t place)
{
    int32_t text = 0;
    int32_t remark = 0;
    for (size_t row = 1; row < sheet->row_count; row++) {
        text = most(text, width_of(&sheet->rows[row][place].text));
        remark = most(remark, width_of(&sheet->rows[row][place].remark));
    }
    const int32_t heading = width_of(&sheet->rows[0][place].text);
    return (struct column){text == 0 ? 0 : most(text + remark, heading), remark};
}

/* Narrows the widest label until all fits, and returns the whole width. */
static int32_t fit(const struct sheet *sheet, struct column columns[SHEET_COLUMNS])
{
    int32_t total = -GAP;
    for (size_t i = 0; i < SHEET_COLUMNS; i++) {
        columns[i] = measure(sheet, i);
        total += columns[i].width > 0 ? columns[i].width + GAP : 0;
    }
    for (; total > SHEET_WIDTH; total--) {
        struct column *widest = &columns[0];
        for (size_t i = 1; i < sheet->label_count; i++) {
            widest = columns[i].width > widest->width ? &columns[i] : widest;
        }
        if (widest->width <= LEAST_LABEL) {
            break;
        }
        widest->width--;
    }
    return total;
}

/* The end of a command or a key tells the most, so it is the start that is cut. */
static void add_label(struct buffer *out, const char *text, int32_t width, bool ascii)
{
    int32_t excess = width_of_text(text) - width;
    if (excess > 0) {
        buffer_add(out, ascii ? "~" : "…");
        width--;
        while (excess >= 0) {
            excess -= width_of_character(utf8_next(&text));
        }
    }
    width_pad(out, text, width);
}

static void add_row(const struct sheet *sheet, size_t row, const struct column *columns, bool ascii,
                    struct buffer *out)
{
    for (size_t i = 0; i < SHEET_COLUMNS; i++) {
        const struct sheet_cell *cell = &sheet->rows[row][i];
        const int32_t remark = row == 0 ? 0 : columns[i].remark;
        if (columns[i].width == 0) {
            continue;
        }
        if (i < sheet->label_count) {
            add_label(out, buffer_text(&cell->text), columns[i].width, ascii);
        } else {
            width_pad(out, "", columns[i].width - remark - width_of(&cell->text));
            buffer_add(out, buffer_text(&cell->text));
            width_pad(out, buffer_text(&cell->remark), remark);
        }
        width_pad(out, "", GAP);
    }
    while (out->length > 0 && out->bytes[out->length - 1] == ' ') {
        out->length--;
    }
    buffer_add_char(out, '\n');
}

void sheet_finish(struct sheet *sheet, bool ascii, struct buffer *out)
{
    struct column columns[SHEET_COLUMNS];
    const int32_t width = fit(sheet, columns);
    add_row(sheet, 0, columns, ascii, out);
    for (int32_t i = 0; i < width; i++) {
        buffer_add(out, ascii ? "-" : "─");
    }
    buffer_add_char(out, '\n');
    for (size_t row = 1; row < sheet->row_count; row++) {
        add_row(sheet, row, columns, ascii, out);
    }
    for (size_t row = 0; row < sheet->row_count; row++) {
        for (size_t i = 0; i < SHEET_COLUMNS; i++) {
            buffer_free(&sheet->rows[row][i].text);
            buffer_free(&sheet->rows[row][i].remark);
        }
    }
    free(sheet->rows);
}
