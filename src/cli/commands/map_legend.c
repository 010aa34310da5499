#include "cli/commands/map_legend.h"

#include "game/hexed.h"
#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_COLUMNS = 80, INDENT = 2, GAP = 3 };

struct legend_line {
    const struct hexed_entry *entry;
    struct buffer text;
};

struct legend {
    struct legend_line *lines;
    size_t count;
    size_t capacity;
    int32_t width; /* of the longest */
};

static void note(struct legend *legend, const struct hexed_entry *entry)
{
    for (size_t i = 0; i < legend->count; i++) {
        if (legend->lines[i].entry == entry) {
            return;
        }
    }
    struct legend_line line = {entry};
    buffer_format(&line.text, "%c %s (%s)", entry->glyph, tr(entry->name), entry->id);
    const int32_t width = width_of_text(line.text.bytes);
    legend->width = width > legend->width ? width : legend->width;
    legend->lines =
        memory_reserve(legend->lines, &legend->capacity, legend->count + 1, sizeof line);
    legend->lines[legend->count++] = line;
}

/* Terrain, then enemies, items and objects; each by its glyph. */
static int compare_lines(const void *left, const void *right)
{
    const struct legend_line *a = left;
    const struct legend_line *b = right;
    return a->entry->kind != b->entry->kind ? (int)a->entry->kind - (int)b->entry->kind
                                            : strcmp(a->text.bytes, b->text.bytes);
}

static void add_columns(struct buffer *text, const struct legend *legend)
{
    const int32_t fit = (PAGE_COLUMNS - INDENT + GAP) / (legend->width + GAP);
    const size_t columns = fit > 0 ? (size_t)fit : 1;
    const size_t rows = (legend->count + columns - 1) / columns;
    for (size_t row = 0; row < rows; row++) {
        width_pad(text, "", INDENT);
        for (size_t i = row; i < legend->count; i += rows) {
            const bool is_last = i + rows >= legend->count;
            width_pad(text, legend->lines[i].text.bytes, is_last ? 0 : legend->width + GAP);
        }
        buffer_add_char(text, '\n');
    }
    buffer_add_char(text, '\n');
}

void map_legend_add(struct buffer *text, const struct hexed_floor *floor)
{
    struct legend legend = {0};
    struct grid picture = hexed_floor_draw(floor, HEXED_STAGE_FULL);
    for (size_t i = 0; i < grid_size(&picture); i++) {
        note(&legend, hexed_floor_at(floor, grid_point(&picture, i)));
    }
    grid_free(&picture);
    if (legend.count > 0) {
        qsort(legend.lines, legend.count, sizeof *legend.lines, compare_lines);
    }
    add_columns(text, &legend);
    for (size_t i = 0; i < legend.count; i++) {
        buffer_free(&legend.lines[i].text);
    }
    free(legend.lines);
}
