/* Each of these dialogs is a text above a list or a row of buttons. */
#include "ui/widgets/dialogs.h"

#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/widgets/reader.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>

enum {
    LEAST_WIDTH = 24,
    PROSE_WIDTH = 64,
    LIST_WIDTH = 96,
    DETAIL_WIDTH = 52,
    DETAIL_INDENT = 4,
    LEAST_LIST_ROWS = 3,
};

struct dialog {
    struct stage *stage;
    char *title;
    struct reader text;
    struct menu menu;
    struct reader detail; /* of the chosen entry */
    bool harmless;
    void (*answer)(void *context, size_t index);
    void (*confirmed)(void *context);
    void *context;
};

static bool has_details(const struct dialog *dialog)
{
    return menu_detail_height(&dialog->menu, DETAIL_WIDTH) > 0;
}

/* The rows of a list in which each entry has its detail under it. */
static int32_t unfolded_height(const struct menu *menu, int32_t width)
{
    int32_t rows = menu_height(menu, width);
    for (size_t index = 0; index < menu->count; index++) {
        rows += paragraph_height(buffer_text(&menu->entries[index].detail), width - DETAIL_INDENT);
    }
    return rows;
}

static void draw_unfolded(const struct menu *menu, struct canvas *canvas, struct rect area)
{
    for (size_t index = 0; index < menu->count; index++) {
        menu_draw_row(menu, canvas, rect_cut_top(&area, 1), index);
        struct rect below = area;
        rect_cut_left(&below, DETAIL_INDENT);
        const int32_t rows =
            canvas_paragraph(canvas, below, ALIGN_LEFT, buffer_text(&menu->entries[index].detail),
                             PLAIN(index == menu->chosen ? COLOUR_TEXT : COLOUR_MUTED));
        canvas_region(canvas, rect_cut_top(&area, rows), ACTION_ENTRY, (int32_t)index);
    }
}

static void draw_folded(struct dialog *dialog, struct canvas *canvas, struct rect area)
{
    if (has_details(dialog)) {
        const int32_t list_rows = most(LEAST_LIST_ROWS, area.height / 3);
        const int32_t room = area.height - least((int32_t)dialog->menu.count, list_rows) - 1;
        const int32_t rows = least(menu_detail_height(&dialog->menu, area.width), room);
        buffer_clear(&dialog->detail.text);
        buffer_add(&dialog->detail.text, buffer_text(&menu_chosen(&dialog->menu)->detail));
        reader_draw(&dialog->detail, canvas, rect_cut_bottom(&area, rows));
        canvas_fill(canvas, rect_cut_bottom(&area, 1), U'─', PLAIN(COLOUR_LINE));
    }
    menu_draw(&dialog->menu, canvas, area);
}

static int32_t width_of(const struct dialog *dialog, int32_t room)
{
    int32_t width = most(LEAST_WIDTH, width_of_text(dialog->title) + 2);
    width = most(width, least(reader_width(&dialog->text), PROSE_WIDTH));
    width = most(width, least(menu_width(&dialog->menu) + 1, LIST_WIDTH));
    return least(has_details(dialog) ? most(width, DETAIL_WIDTH) : width, room);
}

static void draw(void *self, struct canvas *canvas, struct rect area)
{
    struct dialog *dialog = self;
    struct menu *menu = &dialog->menu;
    const int32_t width = width_of(dialog, area.width - PANEL_FRAME_WIDTH);
    const int32_t room = area.height - PANEL_FRAME_HEIGHT;
    const int32_t text_rows = reader_height(&dialog->text, width);
    const int32_t gap = text_rows > 0;
    int32_t list_rows = menu_height(menu, width);
    const int32_t unfolded_rows = unfolded_height(menu, width);
    const bool unfolds = has_details(dialog) && text_rows + gap + unfolded_rows <= room;
    if (has_details(dialog)) {
        list_rows = unfolds ? unfolded_rows : list_rows + 1 + menu_detail_height(menu, width);
    }
    list_rows = least(list_rows, most(room - text_rows - gap, room * 2 / 3));
    menu->careful = has_details(dialog) && !unfolds && !dialog->harmless;

    canvas_region(canvas, area, ACTION_BACK, 0);
    struct rect inside =
        widget_dialog(canvas, area, dialog->title, width, text_rows + gap + list_rows);
    const struct rect list = rect_cut_bottom(&inside, list_rows);
    rect_cut_bottom(&inside, gap);
    reader_draw(&dialog->text, canvas, inside);
    if (unfolds) {
        draw_unfolded(menu, canvas, list);
    } else {
        draw_folded(dialog, canvas, list);
    }
}

static const struct menu_entry *picked_by(struct menu *menu, const struct intent *intent)
{
    const uint32_t key = intent->input.key;
    if (!menu->numbered || key < '1' || key > '9' || key - '1' >= menu->count) {
        return menu_input(menu, intent);
    }
    const struct menu_entry *entry = &menu->entries[key - '1'];
    if (entry->heading) {
        return NULL;
    }
    menu->chosen = key - '1';
    return entry->disabled ? NULL : entry;
}

static bool input(void *self, const struct intent *intent)
{
    struct dialog *dialog = self;
    const bool only_text = dialog->menu.as_buttons;
    if ((only_text || intent->input.wheel == 0) &&
        (reader_input(&dialog->detail, intent, false) ||
         reader_input(&dialog->text, intent, only_text))) {
        return true;
    }
    const struct menu_entry *entry = picked_by(&dialog->menu, intent);
    dialog->detail.top = 0;
    if (entry == NULL || (dialog->answer == NULL && !only_text)) {
        return false;
    }
    stage_pop(dialog->stage);
    if (dialog->answer != NULL) {
        dialog->answer(dialog->context, entry->index);
    } else if (dialog->confirmed != NULL && dialog->menu.chosen == 0) {
        dialog->confirmed(dialog->context);
    }
    return true;
}

static void hint(void *self, struct hints *hints)
{
    const struct dialog *dialog = self;
    if (dialog->answer != NULL || dialog->confirmed != NULL) {
        hints_add(hints, ACTION_ACTIVATE, tr("choose"));
    }
    if (dialog->menu.count > 1) {
        hints_add(hints, ACTION_UP, tr_as("menu", "move"));
    } else if (reader_scrolls(&dialog->text)) {
        hints_add(hints, ACTION_UP, tr("scroll"));
    }
}

static int64_t advance(void *self, int64_t now)
{
    struct dialog *dialog = self;
    return menu_finish_some(&dialog->menu) ? now : TIME_NEVER;
}

static void destroy(void *self)
{
    struct dialog *dialog = self;
    free(dialog->title);
    buffer_free(&dialog->text.text);
    buffer_free(&dialog->detail.text);
    menu_free(&dialog->menu);
}

static struct dialog *open_dialog(struct stage *stage, const char *title, const char *text)
{
    static const struct scene_type type = {.size = sizeof(struct dialog),
                                           .overlay = true,
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .advance = advance,
                                           .destroy = destroy};
    struct dialog *dialog = stage_push(stage, &type);
    dialog->stage = stage;
    dialog->title = memory_copy_text(title);
    buffer_add(&dialog->text.text, text != NULL ? text : "");
    return dialog;
}

struct menu *dialog_choose(struct stage *stage, const struct question *question)
{
    struct dialog *dialog = open_dialog(stage, question->title, question->text);
    dialog->menu.numbered = true;
    dialog->harmless = question->harmless;
    dialog->answer = question->answer;
    dialog->context = question->context;
    return &dialog->menu;
}

static struct menu *open_yes_or_no(struct dialog *dialog, const char *verb,
                                   void (*confirmed)(void *context), void *context)
{
    dialog->menu.as_buttons = true;
    menu_add(&dialog->menu, 0, verb);
    menu_add(&dialog->menu, 0, tr("Cancel"));
    dialog->confirmed = confirmed;
    dialog->context = context;
    return &dialog->menu;
}

void dialog_confirm(struct stage *stage, const char *title, const char *text, const char *verb,
                    void (*confirmed)(void *context), void *context)
{
    open_yes_or_no(open_dialog(stage, title, text), verb, confirmed, context)->chosen = 1;
}

void dialog_offer(struct stage *stage, const char *title, const char *text, const char *verb,
                  void (*confirmed)(void *context), void *context)
{
    open_yes_or_no(open_dialog(stage, title, text), verb, confirmed, context);
}

static struct dialog *open_text(struct stage *stage, const char *title, const char *text)
{
    struct dialog *dialog = open_dialog(stage, title, text);
    dialog->menu.as_buttons = true;
    menu_add(&dialog->menu, 0, tr("Close"));
    return dialog;
}

void dialog_tell(struct stage *stage, const char *title, const char *text)
{
    open_text(stage, title, text);
}

void dialog_log(struct stage *stage, const char *title, const char *text)
{
    open_text(stage, title, text)->text.top = INT32_MAX / 2;
}

void dialog_error(struct stage *stage, const char *title, const struct game_error *error)
{
    tr_error(&open_text(stage, title, "")->text.text, error);
}
