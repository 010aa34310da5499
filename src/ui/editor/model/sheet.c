#include "ui/editor/model/sheet.h"

#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/draw/rect.h"

#include <stdlib.h>
#include <string.h>

enum {
    EXCESS = 16, /* how far past its limit a sheet can still be shown, to be cut down */
    WORD_GAP = 2,
    ASCII_END = 0x80,
};

const struct ini_section *sheet_section(const struct sheet *sheet, const struct ini *ini)
{
    return sheet->kind != NULL ? ini_find(ini, sheet->kind->kind, buffer_text(&sheet->name)) : NULL;
}

const struct sheet_kind *sheet_kind_of(const struct game_drawing *drawing,
                                       const struct ini_section *section)
{
    for (const struct sheet_kind *kind = drawing->sheets; kind->kind != NULL; kind++) {
        if (strcmp(kind->kind, section->kind) == 0) {
            return kind;
        }
    }
    return NULL;
}

static bool next_cell(const struct sheet *sheet, struct ini_span *row, struct ini_span *cell)
{
    return (sheet->kind->has_words ? ini_next_word : ini_next_glyph)(row, cell);
}

static bool is_packed(struct ini_span row)
{
    uint8_t bits = 0;
    for (size_t i = 0; i < row.length; i++) {
        bits |= (uint8_t)row.text[i];
    }
    return bits < ASCII_END && memchr(row.text, ' ', row.length) == NULL;
}

static int32_t count_cells(const struct sheet *sheet, struct ini_span row)
{
    if (!sheet->kind->has_words && is_packed(row)) {
        return (int32_t)row.length;
    }
    int32_t count = 0;
    for (struct ini_span cell; next_cell(sheet, &row, &cell);) {
        count++;
    }
    return count;
}

int32_t sheet_token(struct sheet *sheet, struct ini_span text)
{
    if (text.length >= TOKEN_SIZE) {
        return -1;
    }
    for (size_t i = 0; i < sheet->token_count; i++) {
        if (sheet->tokens[i][text.length] == '\0' &&
            memcmp(sheet->tokens[i], text.text, text.length) == 0) {
            return (int32_t)i;
        }
    }
    if (sheet->token_count == SHEET_TOKEN_LIMIT) {
        return -1;
    }
    memcpy(sheet->tokens[sheet->token_count], text.text, text.length);
    return (int32_t)sheet->token_count++;
}

/* A field of millions of cells is read after each edit, so single letters are looked up once. */
static bool read_packed(struct sheet *sheet, struct ini_span row, int32_t *places, uint8_t *cells)
{
    for (size_t x = 0; x < row.length; x++) {
        int32_t *place = &places[(uint8_t)row.text[x]];
        if (*place == 0) {
            *place = 1 + sheet_token(sheet, (struct ini_span){row.text + x, 1});
        }
        if (*place == 0) {
            return false;
        }
        cells[x] = (uint8_t)(*place - 1);
    }
    return true;
}

static bool read_cells(struct sheet *sheet, const struct ini_section *section)
{
    int32_t places[ASCII_END] = {0};
    uint8_t *next = sheet->cells.cells;
    for (size_t y = 0; y < section->line_count; y++) {
        struct ini_span row = section->lines[y];
        next = sheet_is_list(sheet) ? next : sheet->cells.cells + y * (size_t)sheet->cells.width;
        if (!sheet->kind->has_words && is_packed(row)) {
            if (!read_packed(sheet, row, places, next)) {
                return false;
            }
            continue;
        }
        for (struct ini_span cell; next_cell(sheet, &row, &cell);) {
            const int32_t place = sheet_token(sheet, cell);
            if (place < 0) {
                return false;
            }
            *next++ = (uint8_t)place;
        }
    }
    return true;
}

void sheet_read(struct sheet *sheet, const struct game_drawing *drawing,
                const struct ini_section *section)
{
    sheet_free(sheet);
    if (section == NULL) {
        return;
    }
    sheet->kind = sheet_kind_of(drawing, section);
    buffer_add(&sheet->name, section->name);
    sheet_token(sheet, ini_span_of(sheet->kind->blank));
    int32_t widest = 1;
    int32_t total = 0;
    for (size_t y = 0; y < section->line_count; y++) {
        const int32_t count = count_cells(sheet, section->lines[y]);
        widest = most(widest, count);
        total += count;
    }
    const int32_t rows = most(1, (int32_t)section->line_count);
    if ((sheet_is_list(sheet) ? total : most(widest, rows)) > sheet->kind->most + EXCESS) {
        return;
    }
    sheet->cells = sheet_is_list(sheet)
                       ? grid_create(SHEET_LIST_WIDTH, total / SHEET_LIST_WIDTH + 1)
                       : grid_create(widest, rows);
    if (!read_cells(sheet, section)) {
        grid_free(&sheet->cells);
        sheet->cells = (struct grid){0};
    }
}

/* Words stand in columns. */
static void spell_words(const struct sheet *sheet, const struct grid *cells, int32_t y,
                        struct buffer *row)
{
    for (int32_t x = 0; x < cells->width; x++) {
        int32_t width = 0;
        for (struct point at = {x, 0}; x + 1 < cells->width && at.y < cells->height; at.y++) {
            width = most(width, width_of_text(sheet->tokens[grid_get(cells, at)]) + WORD_GAP);
        }
        width_pad(row, sheet->tokens[grid_get(cells, (struct point){x, y})], width);
    }
}

static void spell_letters(const struct sheet *sheet, const uint8_t *cells, int32_t count,
                          bool is_spaced, struct buffer *row)
{
    row->bytes =
        memory_reserve(row->bytes, &row->capacity, (size_t)count * (sizeof(uint32_t) + 1) + 1, 1);
    char *end = row->bytes;
    for (int32_t x = 0; x < count; x++) {
        for (const char *letter = sheet->tokens[cells[x]]; *letter != '\0'; letter++) {
            *end++ = *letter;
        }
        if (is_spaced && x + 1 < count) {
            *end++ = ' ';
        }
    }
    *end = '\0';
}

static bool is_as_written(const struct sheet *sheet, const struct ini_section *section,
                          const struct grid *cells, int32_t y, int32_t old_y)
{
    const size_t width = (size_t)cells->width;
    return old_y >= 0 && old_y < (int32_t)section->line_count &&
           cells->width == sheet->cells.width &&
           memcmp(cells->cells + (size_t)y * width, sheet->cells.cells + (size_t)old_y * width,
                  width) == 0 &&
           count_cells(sheet, section->lines[old_y]) == cells->width;
}

static size_t spell_grid(const struct sheet *sheet, const struct ini_section *section,
                         const struct grid *cells, int32_t shift, struct buffer *rows)
{
    const bool is_spaced = section->line_count > 0 && strchr(section->lines[0].text, ' ') != NULL;
    for (int32_t y = 0; y < cells->height; y++) {
        if (sheet->kind->has_words) {
            spell_words(sheet, cells, y, &rows[y]);
        } else if (!is_as_written(sheet, section, cells, y, y - shift)) {
            spell_letters(sheet, cells->cells + grid_index(cells, (struct point){0, y}),
                          cells->width, is_spaced, &rows[y]);
        }
    }
    return (size_t)cells->height;
}

/* Each row keeps the length that its author gave it, and the last grows to a full one. */
static size_t spell_list(const struct sheet *sheet, const struct ini_section *section,
                         const struct grid *cells, struct buffer *rows)
{
    size_t count = 0;
    int32_t room = 0;
    for (size_t i = 0; i < grid_size(cells); i++) {
        if (cells->cells[i] == SHEET_BLANK) {
            continue;
        }
        if (room == 0) {
            room = count < section->line_count ? count_cells(sheet, section->lines[count]) : 0;
            room = ++count < section->line_count ? room : most(room, SHEET_LIST_WIDTH);
        }
        struct buffer *row = &rows[count - 1];
        buffer_format(row, row->length > 0 ? " %s" : "%s", sheet->tokens[cells->cells[i]]);
        room--;
    }
    return count;
}

bool sheet_write(const struct sheet *sheet, const struct grid *cells, int32_t shift,
                 struct document *document, struct game_error *error)
{
    const char *name = buffer_text(&sheet->name);
    const struct ini_section *section = sheet_section(sheet, document->ini);
    const size_t room = sheet_is_list(sheet) ? grid_size(cells) : (size_t)cells->height;
    struct buffer *rows = memory_allocate(room, sizeof *rows);
    const char **items = memory_allocate(room, sizeof *items);
    const size_t count = sheet_is_list(sheet) ? spell_list(sheet, section, cells, rows)
                                              : spell_grid(sheet, section, cells, shift, rows);
    for (size_t i = 0; i < count; i++) {
        items[i] = rows[i].bytes;
    }
    const bool ok = document_set_rows(document, sheet->kind->kind, name,
                                      (struct document_rows){items, count, shift}, error);
    for (size_t i = 0; i < count; i++) {
        buffer_free(&rows[i]);
    }
    free((void *)items);
    free(rows);
    return ok;
}

bool sheet_locate(const struct sheet *sheet, const struct ini *ini, int32_t line, int32_t column,
                  struct point *cell)
{
    const struct ini_section *section = sheet_section(sheet, ini);
    int32_t before = 0; /* the cells of the rows above, in a list */
    for (size_t y = 0; y < section->line_count; y++) {
        struct ini_span row = section->lines[y];
        if (row.at.line == line) {
            int32_t x = -1;
            for (struct ini_span next; next_cell(sheet, &row, &next) && next.at.column <= column;) {
                x++;
            }
            x = most(x, 0);
            *cell = sheet_is_list(sheet) ? grid_point(&sheet->cells, (size_t)before + (size_t)x)
                                         : (struct point){x, (int32_t)y};
            return true;
        }
        before += sheet_is_list(sheet) ? count_cells(sheet, row) : 0;
    }
    return false;
}

void sheet_add_title(const struct sheet_kind *kind, const char *name, struct buffer *out)
{
    buffer_format(out, "%s%s%s", tr(kind->title), name[0] != '\0' ? " " : "", name);
}

void sheet_free(struct sheet *sheet)
{
    buffer_free(&sheet->name);
    grid_free(&sheet->cells);
    memset(sheet, 0, sizeof *sheet);
}
