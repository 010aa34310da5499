#include "ui/widgets/prompt.h"

#include "game/format/span.h"
#include "game/memory.h"
#include "game/utf8.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>
#include <string.h>

enum { FIELD_WIDTH = 44 };

struct field_dialog {
    struct stage *stage;
    struct prompt prompt; /* its texts were only lent, so the copies below are used */
    char *title;
    char *text;
    struct buffer complaint;
    struct menu buttons;
    uint32_t *characters;
    int32_t length;
    int32_t cursor;
    bool untouched; /* the first character typed replaces what was offered */
};

static void insert(struct field_dialog *field, uint32_t character)
{
    const bool prints = character >= ' ' && character < INPUT_UP &&
                        utf8_harmless(character) == character && width_of_character(character) > 0;
    if (prints && field->untouched) {
        field->length = 0;
        field->cursor = 0;
        field->untouched = false;
    }
    if (prints && field->length < field->prompt.limit) {
        uint32_t *at = &field->characters[field->cursor];
        memmove(at + 1, at, (size_t)(field->length++ - field->cursor++) * sizeof *at);
        *at = character;
    }
}

static void insert_text(struct field_dialog *field, const char *text)
{
    while (*text != '\0') {
        insert(field, utf8_next(&text));
    }
}

static void erase(struct field_dialog *field, int32_t index)
{
    if (index >= 0 && index < field->length) {
        uint32_t *at = &field->characters[index];
        memmove(at, at + 1, (size_t)(--field->length - index) * sizeof *at);
        field->cursor = index;
    }
}

static void edit(struct field_dialog *field, uint32_t key)
{
    switch (key) {
    case INPUT_BACKSPACE:
    case INPUT_DELETE:
        erase(field, field->cursor - (key == INPUT_BACKSPACE));
        break;
    case INPUT_LEFT:
    case INPUT_RIGHT:
        field->cursor = clamp(field->cursor + (key == INPUT_LEFT ? -1 : 1), 0, field->length);
        break;
    case INPUT_HOME:
    case INPUT_END:
        field->cursor = key == INPUT_HOME ? 0 : field->length;
        break;
    case INPUT_CONTROL('u'):
        field->length = 0;
        field->cursor = 0;
        break;
    default:
        insert(field, key);
    }
    field->untouched = false;
}

static bool is_blank(uint32_t character)
{
    return character == ' ' || span_is_blank(character);
}

/* What is pasted often comes with a blank at either end. */
static void submit(struct field_dialog *field)
{
    const struct prompt *prompt = &field->prompt;
    struct buffer answer = {0};
    int32_t start = 0;
    int32_t end = field->length;
    while (start < end && is_blank(field->characters[start])) {
        start++;
    }
    while (start < end && is_blank(field->characters[end - 1])) {
        end--;
    }
    for (int32_t index = start; index < end; index++) {
        utf8_add(&answer, field->characters[index]);
    }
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
    } else if (intent->input.type == INPUT_PASTE) {
        insert_text(field, intent->input.text);
    } else if (intent->input.type == INPUT_KEY) {
        edit(field, intent->input.key);
    }
    return true;
}

static void draw_field(const struct field_dialog *field, struct canvas *canvas, struct rect row)
{
    canvas_clear(canvas, row, COLOUR_RAISED);
    canvas_text(canvas, row.x, row.y, ">", BOLD(COLOUR_ACCENT));
    rect_cut_left(&row, 2);
    int32_t x = row.x;
    for (int32_t index = 0; index < field->cursor; index++) {
        x += width_of_character(field->characters[index]);
    }
    x = row.x - most(x + 2 - row.x - row.width, 0);
    const struct rect clip = canvas_clip(canvas, row);
    for (int32_t index = 0; index <= field->length; index++) {
        const uint32_t character = index < field->length ? field->characters[index] : ' ';
        struct style style = {COLOUR_STRONG, COLOUR_KEEP, field->untouched ? STYLE_UNDERLINE : 0};
        canvas_put(canvas, x, row.y, character,
                   index == field->cursor ? ON(COLOUR_ON_SOLID, COLOUR_FOCUS) : style);
        if (index == field->cursor) {
            canvas_point(canvas, x, row.y);
        }
        x += width_of_character(character);
    }
    canvas_unclip(canvas, clip);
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
    draw_field(field, canvas, rect_cut_bottom(&inside, 1));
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
    free(field->characters);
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
    field->characters = memory_allocate((size_t)prompt->limit + 1, sizeof *field->characters);
    field->title = memory_copy_text(prompt->title);
    field->text = memory_copy_text(prompt->text);
    field->buttons.as_buttons = true;
    menu_add(&field->buttons, 0, tr("OK"));
    menu_add(&field->buttons, 0, tr("Cancel"));
    insert_text(field, prompt->initial);
    field->untouched = true;
}
