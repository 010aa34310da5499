#include "ui/hexed/tags.h"

#include "game/memory.h"
#include "text/width.h"

#include <stdlib.h>
#include <string.h>

enum { GAP = 2, REST_COLUMNS = 3 };

static void drop_empty(struct tags *tags)
{
    if (tags->count > 0 && tags->items[tags->count - 1].text.length == 0) {
        buffer_free(&tags->items[--tags->count].text);
    }
}

struct buffer *tags_add(struct tags *tags, struct style style)
{
    drop_empty(tags);
    tags->items = memory_reserve(tags->items, &tags->capacity, tags->count + 1, sizeof(struct tag));
    tags->items[tags->count] = (struct tag){.style = style};
    return &tags->items[tags->count++].text;
}

static size_t count_of(const struct tags *tags)
{
    return tags->count - (tags->count > 0 && tags->items[tags->count - 1].text.length == 0);
}

static int32_t width_of(const struct tags *tags, size_t index)
{
    return width_of_text(buffer_text(&tags->items[index].text));
}

/* The end of those from `first` on that share a row. It takes at least one. */
static size_t fill_row(const struct tags *tags, size_t first, int32_t room)
{
    size_t end = first + 1;
    room -= width_of(tags, first);
    for (; end < count_of(tags) && GAP + width_of(tags, end) <= room; end++) {
        room -= GAP + width_of(tags, end);
    }
    return end;
}

int32_t tags_height(const struct tags *tags, int32_t width)
{
    int32_t rows = 0;
    for (size_t first = 0; first < count_of(tags); first = fill_row(tags, first, width)) {
        rows++;
    }
    return rows;
}

/* One that is too long keeps its last word, which is its number. Returns the columns taken. */
static int32_t draw_tag(const struct tag *tag, struct canvas *canvas, struct rect row)
{
    const char *text = buffer_text(&tag->text);
    const char *last = strrchr(text, ' ');
    if (width_of_text(text) <= row.width || last == NULL || 2 * width_of_text(last) > row.width) {
        return canvas_shorten(canvas, row, ALIGN_LEFT, text, tag->style).width;
    }
    const int32_t width = row.width;
    canvas_label(canvas, rect_cut_right(&row, width_of_text(last)), ALIGN_LEFT, last, tag->style);
    canvas_shorten(canvas, row, ALIGN_LEFT, text, tag->style);
    return width;
}

void tags_draw(const struct tags *tags, struct canvas *canvas, struct rect area)
{
    const size_t count = count_of(tags);
    for (size_t index = 0; index < count && area.height > 0;) {
        struct rect row = rect_cut_top(&area, 1);
        size_t end = fill_row(tags, index, row.width);
        if (area.height == 0 && end < count) {
            const struct rect rest = rect_cut_right(&row, REST_COLUMNS);
            end = fill_row(tags, index, row.width);
            canvas_format(canvas, rest, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), "+%d",
                          least((int32_t)(count - end), 99));
        }
        for (; index < end; index++) {
            rect_cut_left(&row, draw_tag(&tags->items[index], canvas, row) + GAP);
        }
    }
}

void tags_free(struct tags *tags)
{
    for (size_t index = 0; index < tags->count; index++) {
        buffer_free(&tags->items[index].text);
    }
    free(tags->items);
    *tags = (struct tags){0};
}
