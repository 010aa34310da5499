#include "ui/editor/source.h"

#include "text/translate.h"
#include "ui/editor/model/judge.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { NUMBER_WIDTH = 4, BYTE_LIMIT = 256 };

static bool points_at(const struct work *work, const struct findings *findings, int32_t line)
{
    for (size_t i = 0; i < findings->count; i++) {
        if (findings->items[i].line == line &&
            strcmp(findings->items[i].file, work->document.ini->file) == 0) {
            return true;
        }
    }
    return false;
}

static int32_t line_of_cursor(const struct editor *editor)
{
    const struct sheet *sheet = &editor->work->sheet;
    if (sheet->kind == NULL) {
        return 0;
    }
    const struct ini_section *section = sheet_section(sheet, editor->work->document.ini);
    const size_t row = (size_t)editor->cursor.y;
    return !sheet_is_list(sheet) && row < section->line_count ? section->lines[row].at.line
                                                              : section->at.line;
}

static struct style style_of(const struct work *work, int32_t number, const char *line)
{
    const struct appraisal *appraisal = judge_appraisal(work);
    if (points_at(work, &appraisal->errors, number)) {
        return BOLD(COLOUR_BAD);
    }
    if (points_at(work, &appraisal->warnings, number)) {
        return BOLD(COLOUR_WARNING);
    }
    return PLAIN(line[0] == '[' ? COLOUR_ACCENT : line[0] == ';' ? COLOUR_MUTED : COLOUR_TEXT);
}

static void draw_line(const struct work *work, const char *start, int32_t number, bool is_current,
                      struct canvas *canvas, struct rect row)
{
    struct game_error ignored;
    struct buffer line = {0};
    const size_t length = strcspn(start, "\r\n");
    ini_decode(NULL, start, length < BYTE_LIMIT ? length : BYTE_LIMIT, &line, &ignored);
    if (is_current) {
        canvas_clear(canvas, row, COLOUR_RAISED);
    }
    struct rect margin = rect_cut_left(&row, NUMBER_WIDTH + 1);
    margin.width--;
    struct buffer digits = {0};
    buffer_format(&digits, "%d", number);
    canvas_shorten(canvas, margin, ALIGN_RIGHT, digits.bytes, PLAIN(COLOUR_MUTED));
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&line),
                   style_of(work, number, buffer_text(&line)));
    buffer_free(&digits);
    buffer_free(&line);
}

void editor_draw_source(const struct editor *editor, struct canvas *canvas, struct rect area)
{
    canvas_clear(canvas, area, COLOUR_PANEL);
    area = rect_inset(area, 1, 0);
    widget_heading(canvas, rect_cut_top(&area, 1), tr("The file"));
    const int32_t current = line_of_cursor(editor);
    /* It turns by half pages, which is cheaper to send than scrolling. */
    const int32_t half = area.height / 2;
    const int32_t first = 1 + most((current - 1) / half - 1, 0) * half;
    const char *line = buffer_text(&editor->work->document.text);
    for (int32_t number = 1; *line != '\0' && area.height > 0; number++) {
        if (number >= first) {
            draw_line(editor->work, line, number, number == current, canvas,
                      rect_cut_top(&area, 1));
        }
        line += strcspn(line, "\r\n");
        line += (line[0] != '\0') + (line[0] == '\r' && line[1] == '\n');
    }
}
