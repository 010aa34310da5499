#include "ui/widgets/line_edit.h"

#include "game/format/span.h"
#include "game/memory.h"
#include "game/utf8.h"
#include "text/width.h"

#include <stdlib.h>
#include <string.h>

static void insert(struct line_edit *line, uint32_t character)
{
    const bool prints = character >= ' ' && character < INPUT_UP &&
                        utf8_harmless(character) == character && width_of_character(character) > 0;
    if (prints && line->untouched) {
        line->length = 0;
        line->cursor = 0;
        line->untouched = false;
    }
    if (prints && line->length < line->limit) {
        uint32_t *at = &line->characters[line->cursor];
        memmove(at + 1, at, (size_t)(line->length++ - line->cursor++) * sizeof *at);
        *at = character;
    }
}

static void insert_text(struct line_edit *line, const char *text)
{
    while (*text != '\0') {
        insert(line, utf8_next(&text));
    }
}

static void erase(struct line_edit *line, int32_t index)
{
    if (index >= 0 && index < line->length) {
        uint32_t *at = &line->characters[index];
        memmove(at, at + 1, (size_t)(--line->length - index) * sizeof *at);
        line->cursor = index;
    }
}

static void edit(struct line_edit *line, uint32_t key)
{
    switch (key) {
    case INPUT_BACKSPACE:
    case INPUT_DELETE:
        erase(line, line->cursor - (key == INPUT_BACKSPACE));
        break;
    case INPUT_LEFT:
    case INPUT_RIGHT:
        line->cursor = clamp(line->cursor + (key == INPUT_LEFT ? -1 : 1), 0, line->length);
        break;
    case INPUT_HOME:
    case INPUT_END:
        line->cursor = key == INPUT_HOME ? 0 : line->length;
        break;
    case INPUT_CONTROL('u'):
        line->length = 0;
        line->cursor = 0;
        break;
    default:
        insert(line, key);
    }
    line->untouched = false;
}

static bool is_blank(uint32_t character)
{
    return character == ' ' || span_is_blank(character);
}

void line_edit_free(struct line_edit *line)
{
    free(line->characters);
    *line = (struct line_edit){0};
}

void line_edit_begin(struct line_edit *line, const char *text, int32_t limit)
{
    line_edit_free(line);
    line->limit = limit;
    line->characters = memory_allocate((size_t)limit + 1, sizeof *line->characters);
    insert_text(line, text);
    line->untouched = true;
}

void line_edit_input(struct line_edit *line, const struct input *input)
{
    if (input->type == INPUT_PASTE) {
        insert_text(line, input->text);
    } else if (input->type == INPUT_KEY) {
        edit(line, input->key);
    }
}

void line_edit_read(const struct line_edit *line, struct buffer *out)
{
    int32_t start = 0;
    int32_t end = line->length;
    while (start < end && is_blank(line->characters[start])) {
        start++;
    }
    while (start < end && is_blank(line->characters[end - 1])) {
        end--;
    }
    for (int32_t index = start; index < end; index++) {
        utf8_add(out, line->characters[index]);
    }
}

void line_edit_draw(const struct line_edit *line, struct canvas *canvas, struct rect row)
{
    canvas_clear(canvas, row, COLOUR_RAISED);
    canvas_text(canvas, row.x, row.y, ">", BOLD(COLOUR_ACCENT));
    rect_cut_left(&row, 2);
    int32_t x = row.x;
    for (int32_t index = 0; index < line->cursor; index++) {
        x += width_of_character(line->characters[index]);
    }
    x = row.x - most(x + 2 - row.x - row.width, 0);
    const struct rect clip = canvas_clip(canvas, row);
    for (int32_t index = 0; index <= line->length; index++) {
        const uint32_t character = index < line->length ? line->characters[index] : ' ';
        struct style style = {COLOUR_STRONG, COLOUR_KEEP, line->untouched ? STYLE_UNDERLINE : 0};
        canvas_put(canvas, x, row.y, character,
                   index == line->cursor ? ON(COLOUR_ON_SOLID, COLOUR_FOCUS) : style);
        if (index == line->cursor) {
            canvas_point(canvas, x, row.y);
        }
        x += width_of_character(character);
    }
    canvas_unclip(canvas, clip);
}
