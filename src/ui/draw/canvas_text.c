/* Words on the canvas: aligned, wrapped, and never cut without a record of it. */
#include "ui/draw/canvas.h"

#include "text/width.h"

#include <stdarg.h>
#include <stdio.h>

enum { FORMAT_SIZE = 1024 };

static bool holds(const struct canvas *canvas, struct rect area)
{
    const struct rect seen = rect_overlap(area, canvas->clip);
    return area.width == 0 || (seen.width == area.width && seen.height == 1);
}

static void record_clipped(struct canvas *canvas, const char *text)
{
    buffer_format(&canvas->clipped, "%s\n", text);
}

int32_t canvas_text(struct canvas *canvas, int32_t x, int32_t y, const char *text,
                    struct style style)
{
    const int32_t width = canvas_glyphs(canvas, x, y, text, style);
    if (!holds(canvas, (struct rect){x, y, width, 1})) {
        record_clipped(canvas, text);
    }
    return width;
}

struct rect canvas_shorten(struct canvas *canvas, struct rect area, enum align align,
                           const char *text, struct style style)
{
    const int32_t wanted = width_of_text(text);
    const int32_t spare = most(area.width - wanted, 0);
    const int32_t indent = align == ALIGN_LEFT ? 0 : spare / (align == ALIGN_CENTRE ? 2 : 1);
    const struct rect taken = {area.x + indent, area.y, area.width - spare, least(area.height, 1)};
    const struct rect clip = canvas_clip(canvas, taken);
    canvas_glyphs(canvas, taken.x, taken.y, text, style);
    if (wanted > area.width) {
        canvas_put(canvas, area.x + area.width - 1, area.y, U'…', style);
    }
    canvas_unclip(canvas, clip);
    return taken;
}

struct rect canvas_label(struct canvas *canvas, struct rect area, enum align align,
                         const char *text, struct style style)
{
    const struct rect taken = canvas_shorten(canvas, area, align, text, style);
    if (taken.width < width_of_text(text) || !holds(canvas, taken)) {
        record_clipped(canvas, text);
    }
    return taken;
}

struct rect canvas_format(struct canvas *canvas, struct rect area, enum align align,
                          struct style style, const char *format, ...)
{
    char text[FORMAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_label(canvas, area, align, text, style);
}

void canvas_take(struct canvas *canvas, struct rect *row, enum align end, struct style style,
                 const char *format, ...)
{
    char text[FORMAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const int32_t columns = canvas_label(canvas, *row, end, text, style).width + 1;
    (end == ALIGN_RIGHT ? rect_cut_right : rect_cut_left)(row, columns);
}

void canvas_centred(struct canvas *canvas, struct rect row, const char *text, int32_t shift,
                    struct style style)
{
    const int32_t slack = row.width - width_of_text(text);
    if (slack >= 0 && row.height > 0) {
        canvas_glyphs(canvas, row.x + clamp(slack / 2 + shift, 0, slack), row.y, text, style);
    }
}

int32_t canvas_paragraph(struct canvas *canvas, struct rect area, enum align align,
                         const char *text, struct style style)
{
    struct buffer line = {0};
    int32_t row = 0;
    for (; *text != '\0' && row < area.height; row++) {
        const char *start = text;
        buffer_clear(&line);
        buffer_add_bytes(&line, start, width_wrap(start, most(area.width, 2), &text));
        canvas_label(canvas, rect_row(area, row), align, buffer_text(&line), style);
    }
    if (*text != '\0') {
        record_clipped(canvas, text);
    }
    buffer_free(&line);
    return row;
}

int32_t paragraph_height(const char *text, int32_t columns)
{
    int32_t rows = 0;
    for (; *text != '\0'; rows++) {
        width_wrap(text, most(columns, 2), &text);
    }
    return rows;
}
