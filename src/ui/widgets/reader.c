#include "ui/widgets/reader.h"

#include "text/width.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { TAB_GAP = 2, WHEEL_ROWS = 3, BAR_WIDTH = 2 };

/* Lays the text out row by row, and draws the rows that fall in `area` when there is a canvas. */
struct layout {
    struct canvas *canvas;
    struct rect area;
    enum align align;
    int32_t row; /* the next one, counted from the top of `area` */
    int32_t tab;
    struct buffer line;
    struct buffer piece;
};

/* Copies the line at `*text` and steps over it. */
static char *take_line(struct buffer *line, const char **text)
{
    const size_t length = strcspn(*text, "\n");
    buffer_clear(line);
    buffer_add_bytes(line, *text, length);
    *text += length + ((*text)[length] == '\n');
    return line->bytes;
}

/* The widest first column, with its gap, between here and the next heading. */
static int32_t find_tab(const char *text, struct buffer *scratch)
{
    int32_t tab = 0;
    while (*text != '\0' && *text != READER_HEADING[0]) {
        char *line = take_line(scratch, &text);
        char *end = strchr(line, '\t');
        if (end != NULL) {
            *end = '\0';
            tab = most(tab, width_of_text(line) + TAB_GAP);
        }
    }
    return tab;
}

static bool is_seen(const struct layout *layout)
{
    return layout->canvas != NULL && layout->row >= 0 && layout->row < layout->area.height;
}

static void flow(struct layout *layout, const char *text, int32_t indent, struct style style)
{
    do {
        const char *start = text;
        const size_t length = width_wrap(start, most(layout->area.width - indent, 2), &text);
        if (is_seen(layout)) {
            struct rect row = rect_row(layout->area, layout->row);
            rect_cut_left(&row, indent);
            buffer_clear(&layout->piece);
            buffer_add_bytes(&layout->piece, start, length);
            canvas_label(layout->canvas, row, layout->align, buffer_text(&layout->piece), style);
        }
        layout->row++;
    } while (*text != '\0');
}

static void lay_out_line(struct layout *layout, char *line)
{
    char *tab = strchr(line, '\t');
    if (tab == NULL) {
        flow(layout, line, 0, PLAIN(COLOUR_TEXT));
        return;
    }
    *tab = '\0';
    const int32_t indent = least(layout->tab, layout->area.width / 2);
    flow(layout, line, 0, BOLD(COLOUR_STRONG));
    layout->row -= width_of_text(line) < indent;
    flow(layout, tab + 1, indent, PLAIN(COLOUR_TEXT));
}

/* Returns the row after the last. */
static int32_t lay_out(const char *text, struct layout layout)
{
    layout.tab = find_tab(text, &layout.piece);
    while (*text != '\0') {
        char *line = take_line(&layout.line, &text);
        if (line[0] != READER_HEADING[0]) {
            lay_out_line(&layout, line);
            continue;
        }
        if (is_seen(&layout)) {
            widget_heading(layout.canvas, rect_row(layout.area, layout.row), line + 1);
        }
        layout.row++;
        layout.tab = find_tab(text, &layout.piece);
    }
    buffer_free(&layout.line);
    buffer_free(&layout.piece);
    return layout.row;
}

int32_t reader_width(const struct reader *reader)
{
    struct buffer line = {0};
    int32_t width = 0;
    const int32_t tab = find_tab(buffer_text(&reader->text), &line);
    for (const char *text = buffer_text(&reader->text); *text != '\0';) {
        const char *second = strchr(take_line(&line, &text), '\t');
        width = most(width, second != NULL ? tab + width_of_text(second + 1)
                                           : width_of_text(buffer_text(&line)));
    }
    buffer_free(&line);
    return width;
}

int32_t reader_height(const struct reader *reader, int32_t width)
{
    return lay_out(buffer_text(&reader->text), (struct layout){.area = {.width = width}});
}

void reader_draw(struct reader *reader, struct canvas *canvas, struct rect area)
{
    const bool scrolls = reader_height(reader, area.width) > area.height;
    reader->page = area.height;
    reader->total = reader_height(reader, area.width - (scrolls ? BAR_WIDTH : 0));
    reader->top = clamp(reader->top, 0, reader->total - area.height);
    if (scrolls) {
        widget_scroll_bar(canvas, &area, reader->top, reader->total, ACTION_PAGE_TEXT);
        rect_cut_right(&area, BAR_WIDTH - 1);
    }
    lay_out(buffer_text(&reader->text), (struct layout){canvas, area, reader->align, -reader->top});
}

static int32_t rows_of(const struct reader *reader, const struct intent *intent, bool by_arrows)
{
    const int32_t page = most(reader->page - 1, 1);
    const uint32_t key = intent->input.key;
    if (key == INPUT_PAGE_UP || key == INPUT_PAGE_DOWN) {
        return key == INPUT_PAGE_UP ? -page : page;
    }
    if (key == INPUT_HOME || key == INPUT_END) {
        return key == INPUT_HOME ? -reader->total : reader->total;
    }
    if (by_arrows && (intent->action == ACTION_UP || intent->action == ACTION_DOWN)) {
        return intent->action == ACTION_UP ? -1 : 1;
    }
    return intent->action == ACTION_PAGE_TEXT ? intent->value * page
                                              : intent->input.wheel * WHEEL_ROWS;
}

bool reader_input(struct reader *reader, const struct intent *intent, bool by_arrows)
{
    const int32_t rows = rows_of(reader, intent, by_arrows);
    if (rows == 0 || reader->total <= reader->page) {
        return false;
    }
    reader->top = clamp(reader->top + rows, 0, reader->total - reader->page);
    return true;
}
