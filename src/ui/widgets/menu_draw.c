/* A menu as rows, or as buttons. */
#include "ui/widgets/menu.h"

#include "text/width.h"
#include "ui/widgets/widgets.h"

enum { POINTER_WIDTH = 2, NOTE_GAP = 2, BUTTON_GAP = 1, LAST_DIGIT = 9 };

static int32_t button_width(const struct menu *menu, size_t index)
{
    return widget_button_width(buffer_text(&menu->entries[index].label));
}

int32_t menu_width(const struct menu *menu)
{
    int32_t width = 0;
    for (size_t index = 0; index < menu->count; index++) {
        const struct menu_entry *entry = &menu->entries[index];
        const int32_t note = width_of_text(buffer_text(&entry->note));
        const int32_t row = POINTER_WIDTH + width_of_text(buffer_text(&entry->label)) +
                            (note > 0 ? NOTE_GAP + note : 0) + 1;
        width = menu->as_buttons ? width + button_width(menu, index) + (index > 0 ? BUTTON_GAP : 0)
                                 : most(width, row);
    }
    return width;
}

/* How many buttons from `first` share a row, at least one, and how wide they are together. */
static size_t fill_row(const struct menu *menu, size_t first, int32_t room, int32_t *width)
{
    size_t end = first + 1;
    *width = button_width(menu, first);
    while (end < menu->count && *width + BUTTON_GAP + button_width(menu, end) <= room) {
        *width += BUTTON_GAP + button_width(menu, end++);
    }
    return end - first;
}

int32_t menu_height(const struct menu *menu, int32_t width)
{
    int32_t rows = 0;
    int32_t used = 0;
    for (size_t first = 0; first < menu->count; rows++) {
        first += menu->as_buttons ? fill_row(menu, first, width, &used) : 1;
    }
    return rows;
}

int32_t menu_detail_height(const struct menu *menu, int32_t width)
{
    int32_t rows = 0;
    for (size_t index = 0; index < menu->count; index++) {
        rows = most(rows, paragraph_height(buffer_text(&menu->entries[index].detail), width));
    }
    return rows;
}

static void draw_buttons(const struct menu *menu, struct canvas *canvas, struct rect area)
{
    for (size_t index = 0; index < menu->count;) {
        int32_t width = 0;
        const size_t end = index + fill_row(menu, index, area.width, &width);
        struct rect row = rect_centre(rect_cut_top(&area, 1), width, 1);
        for (; index < end; index++) {
            widget_button(canvas, rect_cut_left(&row, button_width(menu, index)),
                          buffer_text(&menu->entries[index].label),
                          index == menu->chosen ? BUTTON_FOCUSED : BUTTON_NORMAL, ACTION_ENTRY,
                          (int32_t)index);
            rect_cut_left(&row, BUTTON_GAP);
        }
    }
}

static struct style style_of(const struct menu_entry *entry, bool chosen)
{
    if (entry->disabled) {
        return (struct style){COLOUR_MUTED, chosen ? COLOUR_RAISED : COLOUR_KEEP, STYLE_DIM};
    }
    if (chosen) {
        return (struct style){COLOUR_ON_SOLID, COLOUR_FOCUS, STYLE_BOLD};
    }
    return PLAIN(entry->colour != 0 ? entry->colour : COLOUR_TEXT);
}

void menu_draw_row(const struct menu *menu, struct canvas *canvas, struct rect row, size_t index)
{
    const struct menu_entry *entry = &menu->entries[index];
    const char *label = buffer_text(&entry->label);
    if (entry->heading) {
        widget_heading(canvas, row, label);
        return;
    }
    const bool chosen = index == menu->chosen;
    const struct style style = style_of(entry, chosen);
    canvas_region(canvas, row, ACTION_ENTRY, (int32_t)index);
    if (chosen) {
        canvas_fill(canvas, row, ' ', style);
        canvas_point(canvas, row.x, row.y);
    }
    if (chosen || entry->disabled) {
        canvas_put(canvas, row.x, row.y, entry->disabled ? U'×' : U'▸', style);
    } else if (menu->numbered && index < LAST_DIGIT) {
        canvas_put(canvas, row.x, row.y, (uint32_t)('1' + index), PLAIN(COLOUR_MUTED));
    }
    rect_cut_left(&row, POINTER_WIDTH);
    rect_cut_right(&row, 1);
    if (entry->note.length > 0) {
        canvas_take(canvas, &row, ALIGN_RIGHT, chosen ? style : PLAIN(COLOUR_MUTED), "%s",
                    buffer_text(&entry->note));
    }
    (entry->foreign ? canvas_shorten : canvas_label)(canvas, row, ALIGN_LEFT, label, style);
}

void menu_draw(struct menu *menu, struct canvas *canvas, struct rect area)
{
    if (menu_chosen(menu) == NULL) {
        return;
    }
    if (menu->as_buttons) {
        draw_buttons(menu, canvas, area);
        return;
    }
    const int32_t count = (int32_t)menu->count;
    if (menu->airy && area.height > 2 * count) {
        for (int32_t index = 0; index < count; index++) {
            menu_draw_row(menu, canvas, rect_row(area, 2 * index + 1), (size_t)index);
        }
        menu->page = count;
        return;
    }
    const int32_t chosen = (int32_t)menu->chosen;
    const int32_t margin = area.height > 2; /* a row of what comes next stays in sight */
    menu->page = area.height;
    menu->top = clamp(menu->top, chosen + margin - area.height + 1, chosen - margin);
    menu->top = clamp(menu->top, 0, count - area.height);
    if (count > area.height) {
        widget_scroll_bar(canvas, &area, menu->top, count, ACTION_PAGE_MENU);
    }
    for (int32_t row = 0; row < area.height && menu->top + row < count; row++) {
        menu_draw_row(menu, canvas, rect_row(area, row), (size_t)menu->top + (size_t)row);
    }
}
