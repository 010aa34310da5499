#include "host/scenes/listing.h"

#include "host/scenes/phrases.h"
#include "text/width.h"
#include "ui/widgets/widgets.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    PAGE_WIDTH = 104,
    PAGE_HEIGHT = 44,
    FRAMED_WIDTH = 60,
    FRAMED_HEIGHT = 20,
    NOTICE_WIDTH = 70,
    CHIP_MARGIN = 4,
    CELL_SIZE = 512,
};

static void draw_cell(struct line *line, int32_t width, enum align align, struct style style,
                      const char *text)
{
    struct rect (*cut)(struct rect *, int32_t) =
        align == ALIGN_LEFT ? rect_cut_left : rect_cut_right;
    canvas_shorten(line->canvas, cut(&line->rest, width), align, text,
                   line->is_chosen ? BOLD(COLOUR_ON_SOLID) : style);
    cut(&line->rest, 1);
}

void line_left(struct line *line, int32_t width, struct style style, const char *format, ...)
{
    char text[CELL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    draw_cell(line, width, ALIGN_LEFT, style, text);
}

void line_right(struct line *line, int32_t width, struct style style, const char *format, ...)
{
    char text[CELL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    draw_cell(line, most(width, width_of_text(text)), ALIGN_RIGHT, style, text);
}

void line_age(struct line *line, int64_t then)
{
    struct buffer age = {0};
    phrase_age(&age, then);
    draw_cell(line, PHRASE_AGE_WIDTH, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), buffer_text(&age));
    buffer_free(&age);
}

void listing_resize(struct menu *menu, size_t count)
{
    menu_clear(menu);
    while (menu->count < count) {
        menu_add(menu, 0, "");
    }
}

void listing_draw(struct menu *menu, struct canvas *canvas, struct rect area,
                  void (*draw_line)(void *context, struct line line, size_t index), void *context)
{
    const int32_t count = (int32_t)menu->count;
    menu_draw(menu, canvas, area);
    rect_cut_left(&area, 2);
    rect_cut_right(&area, 1 + (count > area.height));
    for (int32_t row = 0; row < area.height && menu->top + row < count; row++) {
        const size_t index = (size_t)menu->top + (size_t)row;
        draw_line(context, (struct line){canvas, rect_row(area, row), index == menu->chosen},
                  index);
    }
}

struct rect listing_page(struct rect area)
{
    const bool is_roomy = area.width >= FRAMED_WIDTH && area.height >= FRAMED_HEIGHT;
    rect_cut_top(&area, is_roomy);
    return rect_centre(rect_inset(area, is_roomy, 0), PAGE_WIDTH, PAGE_HEIGHT);
}

struct rect listing_frame(struct canvas *canvas, struct rect area, const char *title)
{
    const bool is_framed = canvas->width >= FRAMED_WIDTH && canvas->height >= FRAMED_HEIGHT;
    return is_framed ? widget_panel(canvas, area, title) : area;
}

int32_t listing_notice_rows(struct rect area, const char *text)
{
    return paragraph_height(text, least(NOTICE_WIDTH, area.width - 2));
}

void listing_draw_notice(struct canvas *canvas, struct rect area, const char *text)
{
    const int32_t width = least(NOTICE_WIDTH, area.width - 2);
    const char *rest = text;
    area = rect_centre(area, width, least(paragraph_height(text, width), area.height));
    while (area.height > 1) {
        const char *line = rest;
        const int length = (int)width_wrap(line, width, &rest);
        canvas_format(canvas, rect_cut_top(&area, 1), ALIGN_CENTRE, PLAIN(COLOUR_MUTED), "%.*s",
                      length, line);
    }
    canvas_shorten(canvas, area, ALIGN_CENTRE, rest, PLAIN(COLOUR_MUTED));
}

void chips_draw(struct chips *chips, struct canvas *canvas, struct rect *area)
{
    struct rect row = {0};
    for (int32_t chip = 0; chip < CHIP_LIMIT; chip++) {
        const char *label = buffer_text(&chips->labels[chip]);
        const int32_t width = width_of_text(label) + CHIP_MARGIN;
        if (label[0] != '\0') {
            row = width > row.width ? rect_cut_top(area, 1) : row;
            struct rect place = rect_cut_left(&row, width);
            rect_cut_left(&row, 1);
            canvas_clear(canvas, place, COLOUR_RAISED);
            canvas_region(canvas, place, ACTION_CHIP, chip);
            place = rect_inset(place, 1, 0);
            canvas_take(canvas, &place, ALIGN_LEFT, BOLD(COLOUR_ACCENT), "%d", chip + 1);
            canvas_shorten(canvas, place, ALIGN_LEFT, label, PLAIN(COLOUR_STRONG));
        }
        buffer_free(&chips->labels[chip]);
    }
}

int32_t chips_pressed(const struct intent *intent)
{
    const uint32_t key = intent->input.key;
    if (key >= '1' && key < '1' + CHIP_LIMIT) {
        return (int32_t)(key - '1');
    }
    return intent->action == ACTION_CHIP ? intent->value : -1;
}
