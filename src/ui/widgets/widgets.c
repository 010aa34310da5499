#include "ui/widgets/widgets.h"

#include "text/width.h"

#include <inttypes.h>
#include <stdio.h>

enum { EIGHTHS = 8, WIDEST_COLUMN = 7, SLIVER_WIDTH = 6 };

int32_t widget_button_width(const char *label)
{
    return width_of_text(label) + 4;
}

void widget_button(struct canvas *canvas, struct rect area, const char *label,
                   enum button_state state, int32_t action, int32_t value)
{
    static const struct style styles[] = {
        [BUTTON_NORMAL] = {COLOUR_STRONG, COLOUR_RAISED, 0},
        [BUTTON_FOCUSED] = {COLOUR_ON_SOLID, COLOUR_FOCUS, STYLE_BOLD},
        [BUTTON_DISABLED] = {COLOUR_MUTED, COLOUR_KEEP, STYLE_DIM},
    };
    const struct style style = styles[state];
    const char *ends = state == BUTTON_DISABLED ? "()" : "[]";
    area = rect_row(area, 0);
    canvas_fill(canvas, area, ' ', style);
    if (state == BUTTON_FOCUSED) {
        canvas_point(canvas, area.x + 1, area.y);
    }
    if (area.height > 0) {
        canvas_put(canvas, area.x, area.y, (uint32_t)ends[0], style);
        canvas_put(canvas, area.x + area.width - 1, area.y, (uint32_t)ends[1], style);
    }
    canvas_label(canvas, rect_inset(area, 1, 0), ALIGN_CENTRE, label, style);
    if (state != BUTTON_DISABLED) {
        canvas_region(canvas, area, action, value);
    }
}

struct rect widget_panel(struct canvas *canvas, struct rect area, const char *title)
{
    canvas_clear(canvas, area, COLOUR_PANEL);
    canvas_box(canvas, area, BORDER_ROUND, PLAIN(COLOUR_LINE));
    if (title != NULL && title[0] != '\0') {
        const struct rect taken = canvas_shorten(canvas, rect_inset(area, 3, 0), ALIGN_CENTRE,
                                                 title, BOLD(COLOUR_ACCENT));
        canvas_put(canvas, taken.x - 1, taken.y, ' ', PLAIN(COLOUR_LINE));
        canvas_put(canvas, taken.x + taken.width, taken.y, ' ', PLAIN(COLOUR_LINE));
    }
    return rect_inset(area, PANEL_FRAME_WIDTH / 2, PANEL_FRAME_HEIGHT / 2);
}

static bool is_in_word(const struct canvas *canvas, int32_t x, int32_t y)
{
    if (!rect_contains(canvas_bounds(canvas), (struct point){x, y})) {
        return false;
    }
    const uint32_t character = canvas_cell(canvas, x, y)->character;
    const bool is_ascii_frame =
        canvas->ascii && (character == '-' || character == '=' || character == '|');
    return character != ' ' && character < U'←' && !is_ascii_frame;
}

/* Clears a margin round a frame, and any word or thin strip behind it that it would cut. */
static void clear_around(struct canvas *canvas, struct rect area, struct rect frame)
{
    const int32_t beside = area.x + area.width - (frame.x + frame.width);
    const int32_t margin = beside <= SLIVER_WIDTH ? beside : 1;
    for (int32_t y = frame.y; y < frame.y + frame.height; y++) {
        int32_t left = frame.x - margin;
        int32_t right = frame.x + frame.width - 1 + margin;
        while (is_in_word(canvas, left, y)) {
            left--;
        }
        while (is_in_word(canvas, right, y)) {
            right++;
        }
        left += left < frame.x - margin;
        right -= right >= frame.x + frame.width + margin;
        canvas_clear(canvas, rect_overlap(area, (struct rect){left, y, right - left + 1, 1}),
                     COLOUR_GROUND);
    }
}

struct rect widget_dialog(struct canvas *canvas, struct rect area, const char *title, int32_t width,
                          int32_t height)
{
    const struct rect frame =
        rect_centre(area, width + PANEL_FRAME_WIDTH, height + PANEL_FRAME_HEIGHT);
    clear_around(canvas, area, frame);
    /* A click inside the frame that misses every button must not close the dialog. */
    canvas_region(canvas, frame, 0, 0);
    return widget_panel(canvas, frame, title);
}

void widget_heading(struct canvas *canvas, struct rect area, const char *title)
{
    area = rect_row(area, 0);
    canvas_take(canvas, &area, ALIGN_LEFT, BOLD(COLOUR_ACCENT), "%s", title);
    canvas_fill(canvas, area, U'─', PLAIN(COLOUR_LINE));
}

void widget_fact(struct canvas *canvas, struct rect row, const char *name, const char *value,
                 struct style style)
{
    canvas_take(canvas, &row, ALIGN_RIGHT, style, "%s", value);
    canvas_label(canvas, row, ALIGN_LEFT, name, PLAIN(COLOUR_MUTED));
}

void widget_figure(struct canvas *canvas, struct rect row, const char *name, int64_t value,
                   uint32_t colour)
{
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    widget_fact(canvas, row, name, digits, BOLD(colour));
}

/* `value` out of `total` in `steps`, rounded up so that a little never looks like nothing. */
static int32_t scale(int64_t value, int64_t total, int32_t steps)
{
    if (value <= 0 || value >= total) {
        return value <= 0 ? 0 : steps;
    }
    while (total > INT32_MAX) {
        value = value / 2 + 1;
        total /= 2;
    }
    return clamp((int32_t)((value * steps + total / 2) / total), 1, steps);
}

void widget_bar(struct canvas *canvas, struct rect area, int64_t value, int64_t total,
                uint32_t colour)
{
    area = rect_row(area, 0);
    canvas_fill(canvas, rect_cut_left(&area, scale(value, total, area.width)), U'█', PLAIN(colour));
    canvas_fill(canvas, area, U'░', PLAIN(COLOUR_LINE));
}

static void draw_column(struct canvas *canvas, struct rect area, int32_t eighths, uint32_t colour)
{
    if (eighths == 0) {
        canvas_fill(canvas, rect_cut_bottom(&area, 1), '_', PLAIN(COLOUR_LINE));
        return;
    }
    canvas_fill(canvas, rect_cut_bottom(&area, eighths / EIGHTHS), U'█', PLAIN(colour));
    if (eighths % EIGHTHS != 0) {
        const uint32_t cap = U'▁' + (uint32_t)(eighths % EIGHTHS) - 1;
        canvas_fill(canvas, rect_cut_bottom(&area, 1), cap, PLAIN(colour));
    }
}

void widget_chart(struct canvas *canvas, struct rect area, const int64_t *values, size_t count,
                  size_t marked, uint32_t colour)
{
    if (count == 0 || area.width < 1) {
        return;
    }
    int64_t highest = 1;
    for (size_t index = 0; index < count; index++) {
        highest = values[index] > highest ? values[index] : highest;
    }
    const size_t columns = count < (size_t)area.width ? count : (size_t)area.width;
    const int32_t pitch = least(area.width / (int32_t)columns, WIDEST_COLUMN);
    for (size_t column = 0; column < columns; column++) {
        const size_t end = (column + 1) * count / columns;
        const bool is_marked = marked >= column * count / columns && marked < end;
        const int64_t value = values[is_marked ? marked : end - 1];
        const int32_t eighths = scale(value, highest, area.height * EIGHTHS);
        struct rect strip = rect_cut_left(&area, pitch);
        strip.width -= pitch > 1;
        draw_column(canvas, strip, eighths, is_marked ? COLOUR_STRONG : colour);
        if (is_marked && (canvas->depth == DEPTH_NONE || canvas->ascii)) {
            canvas_fill(canvas, rect_cut_bottom(&strip, 1), '*', BOLD(COLOUR_STRONG));
        }
    }
}

void widget_scroll_bar(struct canvas *canvas, struct rect *area, int32_t top, int32_t total,
                       int32_t action)
{
    struct rect bar = rect_cut_right(area, 1);
    const bool more_above = top > 0;
    const bool more_below = top + bar.height < total;
    struct rect halves = bar;
    canvas_region(canvas, rect_cut_top(&halves, bar.height / 2), action, -1);
    canvas_region(canvas, halves, action, 1);
    canvas_fill(canvas, rect_cut_bottom(&bar, 1), U'▼',
                PLAIN(more_below ? COLOUR_ACCENT : COLOUR_LINE));
    canvas_fill(canvas, rect_cut_top(&bar, 1), U'▲',
                PLAIN(more_above ? COLOUR_ACCENT : COLOUR_LINE));
    const int32_t length = most(scale(area->height, total, bar.height), 1);
    const int32_t play = most(bar.height - length, 0);
    const int32_t above = least(scale(top, total - area->height, play), play);
    canvas_fill(canvas, bar, U'│', PLAIN(COLOUR_LINE));
    canvas_fill(canvas, (struct rect){bar.x, bar.y + above, bar.width, length}, U'█',
                PLAIN(COLOUR_MUTED));
}
