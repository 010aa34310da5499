#include "ui/widgets/prompt.h"

#include "game/memory.h"
#include "text/translate.h"
#include "ui/widgets/line_edit.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>

enum { FIELD_WIDTH = 44 };

struct field_dialog {
    struct stage *stage;
    struct prompt prompt; /* its texts were only lent, so the copies below are used */
    char *title;
    char *text;
    struct buffer complaint;
    struct menu buttons;
    struct line_edit line;
};

static void submit(struct field_dialog *field)
{
    const struct prompt *prompt = &field->prompt;
    struct buffer answer = {0};
    line_edit_read(&field->line, &answer);
    const char *complaint = prompt->check(prompt->context, buffer_text(&answer));
    if (complaint != NULL) {
        buffer_add(&field->complaint, complaint);
    } else {
        stage_pop(field->stage);
        prompt->answer(prompt->context, buffer_text(&answer));
    }
    buffer_free(&answer);
}

static bool input(void *self, const struct intent *intent)
{
    struct field_dialog *field = self;
    buffer_clear(&field->complaint);
    if (intent->action == ACTION_BACK || (intent->action == ACTION_ENTRY && intent->value > 0)) {
        stage_pop(field->stage);
    } else if (intent->action == ACTION_ACTIVATE || intent->action == ACTION_ENTRY) {
        submit(field);
    } else {
        line_edit_input(&field->line, &intent->input);
    }
    return true;
}

static void draw(void *self, struct canvas *canvas, struct rect area)
{
    struct field_dialog *field = self;
    const char *complaint = buffer_text(&field->complaint);
    const int32_t width = least(FIELD_WIDTH, area.width - PANEL_FRAME_WIDTH);
    const int32_t text_rows = paragraph_height(field->text, width) + 1;
    const int32_t complaint_rows = most(paragraph_height(complaint, width), 1);
    struct rect inside =
        widget_dialog(canvas, area, field->title, width, text_rows + complaint_rows + 2);
    menu_draw(&field->buttons, canvas, rect_cut_bottom(&inside, 1));
    canvas_paragraph(canvas, rect_cut_bottom(&inside, complaint_rows), ALIGN_LEFT, complaint,
                     PLAIN(COLOUR_BAD));
    line_edit_draw(&field->line, canvas, rect_cut_bottom(&inside, 1));
    canvas_paragraph(canvas, inside, ALIGN_LEFT, field->text, PLAIN(COLOUR_TEXT));
}

static void hint(void *self, struct hints *hints)
{
    (void)self;
    hints_add(hints, ACTION_ACTIVATE, tr("accept"));
    hints_add(hints, ACTION_BACK, tr("cancel"));
}

static void destroy(void *self)
{
    struct field_dialog *field = self;
    line_edit_free(&field->line);
    free(field->title);
    free(field->text);
    buffer_free(&field->complaint);
    menu_free(&field->buttons);
}

void dialog_prompt(struct stage *stage, const struct prompt *prompt)
{
    static const struct scene_type type = {.size = sizeof(struct field_dialog),
                                           .overlay = true,
                                           .takes_text = true,
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .destroy = destroy};
    struct field_dialog *field = stage_push(stage, &type);
    field->stage = stage;
    field->prompt = *prompt;
    field->title = memory_copy_text(prompt->title);
    field->text = memory_copy_text(prompt->text);
    field->buttons.as_buttons = true;
    menu_add(&field->buttons, 0, tr("OK"));
    menu_add(&field->buttons, 0, tr("Cancel"));
    line_edit_begin(&field->line, prompt->initial, prompt->limit);
}
