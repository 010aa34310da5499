#include "ui/editor/bars.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/editor/hand.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/tray.h"
#include "ui/widgets/widgets.h"

enum { SIGN_WIDTH = 3, NUMBER_WIDTH = 4, DETAIL_ROWS = 3, TALL_DETAIL_ROWS = 6, TALL = 30 };

static const char *const tool_names[] = {TEXT_AS("tool", "Paint"), TEXT_AS("tool", "Line"),
                                         TEXT_AS("tool", "Rectangle"), TEXT_AS("tool", "Fill")};

void bars_draw_button(const struct editor *editor, struct canvas *canvas, struct rect *row,
                      enum align end, int32_t action, const char *label, bool is_on)
{
    const char *key = stage_key(editor->stage, action);
    const int32_t indent = key[0] == '\0' ? 1 : width_of_text(key) + 2;
    const int32_t width = indent + width_of_text(label) + 1;
    if (width > row->width) {
        return;
    }
    struct rect (*cut)(struct rect *, int32_t) =
        end == ALIGN_RIGHT ? rect_cut_right : rect_cut_left;
    const struct rect box = cut(row, width);
    cut(row, 1);
    canvas_clear(canvas, box, is_on ? COLOUR_FOCUS : COLOUR_RAISED);
    canvas_text(canvas, box.x + 1, box.y, key, BOLD(is_on ? COLOUR_ON_SOLID : COLOUR_ACCENT));
    canvas_text(canvas, box.x + indent, box.y, label,
                is_on ? BOLD(COLOUR_ON_SOLID) : PLAIN(COLOUR_STRONG));
    canvas_region(canvas, box, action, 0);
}

void bars_draw_header(const struct editor *editor, struct canvas *canvas, struct rect row)
{
    const struct work *work = editor->work;
    const bool is_wide = row.width >= BARS_WIDE;
    canvas_clear(canvas, row, COLOUR_PANEL);
    bars_draw_button(editor, canvas, &row, ALIGN_RIGHT, EDIT_CODE, tr("Code"), editor->wants_code);
    if (is_wide) {
        bars_draw_button(editor, canvas, &row, ALIGN_RIGHT, EDIT_SAVE, tr("Save"),
                         work->saving != SAVE_NONE);
    }
    bars_draw_button(editor, canvas, &row, ALIGN_RIGHT, EDIT_PLAY, tr_as("try", "Play"), false);
    if (is_wide) {
        bars_draw_button(editor, canvas, &row, ALIGN_RIGHT, EDIT_KEYS, tr("Rules"), false);
    }
    rect_cut_left(&row, 1);
    if (is_wide) {
        canvas_take(canvas, &row, ALIGN_LEFT, BOLD(INK(editor->play->screen->ink)), "%s",
                    tr("Editor"));
        canvas_take(canvas, &row, ALIGN_LEFT, PLAIN(COLOUR_MUTED), "·");
    }
    rect_cut_right(&row, 1);
    const char *name = work->origin.name.length > 0 ? work->origin.name.bytes : tr("Untitled");
    const struct rect taken = canvas_shorten(canvas, row, ALIGN_LEFT, name, PLAIN(COLOUR_TEXT));
    if (work_is_modified(work)) {
        canvas_put(canvas, taken.x + taken.width, taken.y, '*', BOLD(COLOUR_WARNING));
    }
}

void bars_draw_tools(const struct editor *editor, struct canvas *canvas, struct rect row)
{
    const struct work *work = editor->work;
    struct buffer text = {0};
    if (work_sheet_at(work, 1) != NULL) {
        sheet_add_title(work->sheet.kind, buffer_text(&work->sheet.name), &text);
    }
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++) {
        bars_draw_button(editor, canvas, &row, ALIGN_LEFT, EDIT_PAINT + (int32_t)tool,
                         tr_as("tool", tool_names[tool]), editor->tool == tool);
    }
    if (text.length > 0) {
        bars_draw_button(editor, canvas, &row, ALIGN_RIGHT, EDIT_SHEET, text.bytes, false);
    }
    rect_cut_left(&row, 1);
    if (work->changes.done > 0) {
        bars_draw_button(editor, canvas, &row, ALIGN_LEFT, EDIT_UNDO, tr("Undo"), false);
    }
    if (work->changes.done < work->changes.count) {
        bars_draw_button(editor, canvas, &row, ALIGN_LEFT, EDIT_REDO, tr("Redo"), false);
    }
    buffer_free(&text);
}

static void draw_sign(struct canvas *canvas, struct rect box, const char *sign, int32_t action,
                      int32_t value)
{
    canvas_clear(canvas, box, COLOUR_RAISED);
    canvas_centred(canvas, box, sign, 0, BOLD(COLOUR_ACCENT));
    canvas_region(canvas, box, action, value);
}

/* The number in hand between a minus and a plus, off the right of `*row`. */
static void draw_stepper(const struct editor *editor, struct canvas *canvas, struct rect *row)
{
    draw_sign(canvas, rect_cut_right(row, SIGN_WIDTH), "+", REGION_NUMBER, 1);
    const struct rect box = rect_cut_right(row, NUMBER_WIDTH);
    canvas_format(canvas, box, ALIGN_CENTRE, BOLD(COLOUR_STRONG),
                  editor->hand.number > 0 ? "%d" : "?", editor->hand.number);
    canvas_region(canvas, box, EDIT_NUMBER, 0);
    draw_sign(canvas, rect_cut_right(row, SIGN_WIDTH), "−", REGION_NUMBER, -1);
}

void bars_draw_hand(const struct editor *editor, struct canvas *canvas, struct rect row)
{
    const struct load load = hand_load(editor, &editor->hand);
    const char *tool = tr_as("tool", tool_names[editor->tool]);
    draw_sign(canvas, rect_cut_left(&row, width_of_text(tool) + 2), tool, REGION_TOOL, 0);
    rect_cut_left(&row, 1);
    if (load.brush->highest > 0) {
        draw_stepper(editor, canvas, &row);
    }
    canvas_region(canvas, row, EDIT_FIND, 0);
    canvas_take(canvas, &row, ALIGN_LEFT, BOLD(COLOUR_ACCENT), "%s",
                stage_key(editor->stage, EDIT_FIND));
    tray_draw_swatch(editor, load, canvas, &row);
    rect_cut_right(&row, 2);
    const struct rect name =
        canvas_shorten(canvas, row, ALIGN_LEFT, tr(load.brush->name), BOLD(COLOUR_STRONG));
    canvas_put(canvas, name.x + name.width + 1, name.y, U'›', PLAIN(COLOUR_ACCENT));
}

void bars_draw_brushes(struct editor *editor, struct canvas *canvas, struct rect area)
{
    const struct brush *brush = hand_load(editor, &editor->hand).brush;
    canvas_clear(canvas, area, COLOUR_PANEL);
    area = rect_inset(area, 1, 0);
    tray_draw_words(canvas,
                    rect_cut_bottom(&area, area.height >= TALL ? TALL_DETAIL_ROWS : DETAIL_ROWS),
                    tr(brush->description), PLAIN(COLOUR_MUTED));
    struct rect row = rect_cut_bottom(&area, 1);
    if (brush->highest > 0) {
        draw_stepper(editor, canvas, &row);
    }
    bars_draw_button(editor, canvas, &row, ALIGN_LEFT, EDIT_FIND, tr("Find"), false);
    tray_draw(editor, &editor->tray, "", brush, canvas, area);
}

static void draw_moves(const struct work *work, struct canvas *canvas, struct rect row)
{
    static const char *const arrows[] = {"↑", "↓", "←", "→"};
    const struct game_commands *solution = &judge_appraisal(work)->answer.solution;
    struct buffer moves = {0};
    for (size_t i = 0; i < solution->count; i++) {
        if (drawing_verb_takes(&work->rules->verbs[solution->items[i].verb], "DIR")) {
            buffer_format(&moves, "%s ", arrows[solution->items[i].arguments[0]]);
        }
    }
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&moves), PLAIN(COLOUR_MUTED));
    buffer_free(&moves);
}

/* Says what the shaded cells are. */
static void draw_legend(const struct editor *editor, struct canvas *canvas, struct rect row)
{
    const struct answer *answer = &judge_appraisal(editor->work)->answer;
    if (answer->solution.count > 0) {
        const char *words = answer->count > 1 ? tr("one of them") : tr("this solution");
        editor->look->draw_placed(canvas, rect_cut_left(&row, editor->look->swatch_width));
        rect_cut_left(&row, 1);
        canvas_shorten(canvas, row, ALIGN_LEFT, words, PLAIN(COLOUR_MUTED));
    }
}

static void draw_place(const struct editor *editor, struct canvas *canvas, struct rect *row)
{
    const struct grid *cells = &editor->work->sheet.cells;
    const struct load load = paint_load_at(editor->work, editor->cursor);
    struct buffer text = {0};
    if (load.brush != NULL) {
        paint_add_name(load, &text);
    }
    paint_add_pins(editor->work, editor->cursor, &text);
    if (sheet_is_list(&editor->work->sheet)) {
        buffer_format(&text, "  #%zu", grid_index(cells, editor->cursor) + 1);
    } else {
        buffer_format(&text, "  %d, %d  %d×%d", editor->cursor.x, editor->cursor.y, cells->width,
                      cells->height);
    }
    const struct rect taken =
        canvas_shorten(canvas, *row, ALIGN_RIGHT, text.bytes, PLAIN(COLOUR_MUTED));
    rect_cut_right(row, taken.width + 1);
    buffer_free(&text);
}

void bars_draw_verdict(const struct editor *editor, struct canvas *canvas, struct rect area)
{
    static const struct {
        uint32_t sign;
        uint32_t colour;
    } tones[] = {
        {U'…', COLOUR_MUTED}, {U'✓', COLOUR_GOOD}, {'!', COLOUR_WARNING}, {U'✗', COLOUR_BAD}};
    const enum tone tone = editor->is_judged ? editor->tone : TONE_UNKNOWN;
    const bool is_busy = editor->work->judge.stage != JUDGE_DONE;
    const char *text = buffer_text(&editor->verdict);
    const bool is_wide = area.width >= BARS_WIDE;
    canvas_region(canvas, area, EDIT_VERDICT, 0);
    canvas_put(canvas, area.x + 1, area.y, tones[is_busy ? TONE_UNKNOWN : tone].sign,
               BOLD(tones[tone].colour));
    rect_cut_left(&area, SIGN_WIDTH);
    rect_cut_right(&area, 1);
    tray_draw_words(canvas, area, text, BOLD(tones[tone].colour));
    if (width_of_text(text) <= area.width) {
        struct rect row = rect_row(area, 1);
        if (is_wide && editor_has_cells(editor)) {
            draw_place(editor, canvas, &row);
        }
        if (editor->look->draw_placed != NULL) {
            draw_legend(editor, canvas, row);
        } else {
            draw_moves(editor->work, canvas, row);
        }
    }
}
