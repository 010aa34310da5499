#include "game/format/table.h"

#include "game/format/field_private.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "game/utf8.h"

#include <stdlib.h>
#include <string.h>

#define HEADING "columns ="

enum { ESCAPE_LENGTH = 3 };

/* The field of each word of a row; NULL for a word to skip. */
struct columns {
    const struct field *fields[FIELD_LIMIT];
    size_t count;
};

static bool is_text(const struct field *field)
{
    return field->type == FIELD_TEXT || field->type == FIELD_SPAN;
}

static void write_text(struct buffer *out, const char *text)
{
    buffer_add(out, text[0] == '\0' ? "%" : "");
    for (uint32_t c = utf8_next(&text); c != 0; c = utf8_next(&text)) {
        const uint32_t character = utf8_harmless(c);
        if (character <= '~' && strchr(" %;#[", (int)character) != NULL) {
            buffer_format(out, "%%%02x", (unsigned)character);
        } else if (span_is_blank(character)) {
            buffer_add(out, "%20");
        } else {
            utf8_add(out, character);
        }
    }
}

static void write_without_spaces(struct buffer *out, const char *value)
{
    for (; *value != '\0'; value++) {
        buffer_add_bytes(out, value, *value != ' ');
    }
}

void table_write_row(struct buffer *out, const struct table *table, const void *item)
{
    struct buffer value = {0};
    for (const struct field *field = table->fields; field->key != NULL; field++) {
        field_spell(&value, field, item);
        if (is_text(field)) {
            write_text(out, buffer_text(&value));
        } else {
            write_without_spaces(out, buffer_text(&value));
        }
        buffer_add_char(out, field[1].key == NULL ? '\n' : ' ');
    }
    buffer_free(&value);
}

void table_write(struct buffer *out, const struct table *table, const void *items, size_t count)
{
    ini_write_section(out, table->kind, "");
    buffer_add(out, HEADING);
    for (const struct field *field = table->fields; field->key != NULL; field++) {
        buffer_format(out, " %s", field->key);
    }
    buffer_add_char(out, '\n');
    for (size_t i = 0; i < count; i++) {
        table_write_row(out, table, (const char *)items + i * table->size);
    }
}

static bool has_column(const struct columns *columns, const struct field *field)
{
    for (size_t i = 0; i < columns->count; i++) {
        if (columns->fields[i] == field) {
            return true;
        }
    }
    return false;
}

static bool read_columns(const struct table *table, struct ini_span names, struct columns *columns,
                         struct game_error *error)
{
    const struct game_position at = names.at;
    struct ini_span name;
    while (columns->count < FIELD_LIMIT && ini_next_word(&names, &name)) {
        const bool is_skipped = ini_span_is(name, "-");
        const struct field *field = is_skipped ? NULL : field_find(table->fields, name, error);
        if (!is_skipped && field == NULL) {
            return false;
        }
        if (!is_skipped && has_column(columns, field)) {
            return game_fail(error, name.at, "the key '%s' is repeated; it first stands on line %d",
                             field->key, at.line);
        }
        columns->fields[columns->count++] = field;
    }
    for (const struct field *field = table->fields; field->key != NULL; field++) {
        if (field->required && !has_column(columns, field)) {
            return game_fail(error, at, "the key '%s' is missing", field->key);
        }
    }
    return true;
}

/* Only printable ASCII is ever escaped, so no escape can smuggle a control character in. */
static struct ini_span unescape(struct ini_span cell, struct buffer *text)
{
    const size_t start = text->length;
    for (size_t i = 0; i < cell.length; i++) {
        if (cell.text[i] != '%') {
            buffer_add_char(text, cell.text[i]);
        } else if (i + ESCAPE_LENGTH <= cell.length) {
            const char digits[] = {cell.text[i + 1], cell.text[i + 2], '\0'};
            const unsigned long byte = strtoul(digits, NULL, 16);
            buffer_add_char(text, byte >= ' ' && byte <= '~' ? (char)byte : '?');
            i += ESCAPE_LENGTH - 1;
        }
    }
    return (struct ini_span){text->bytes + start, text->length - start, cell.at};
}

static bool read_row(const struct columns *columns, struct ini_span row, void *item,
                     struct buffer *texts, struct game_error *error)
{
    const struct game_position at = row.at;
    struct ini_span cell;
    size_t count = 0;
    bool ok = true;
    for (; ok && ini_next_word(&row, &cell); count++) {
        const struct field *field = count < columns->count ? columns->fields[count] : NULL;
        if (field != NULL) {
            cell = is_text(field) ? unescape(cell, texts) : cell;
            ok = field_read(field, cell, item, error);
        }
    }
    return ok && (count == columns->count ||
                  game_fail(error, at, "the number of cells in this row is %zu, but should be %zu",
                            count, columns->count));
}

static bool reserve_rows(const struct table *table, size_t count, struct game_position at,
                         struct table_rows *rows, struct game_error *error)
{
    if (count > table->limit) {
        return game_fail(error, at, "more rows than the limit of %zu", table->limit);
    }
    rows->items = memory_allocate(count, table->size);
    rows->at = memory_allocate(count, sizeof *rows->at);
    return true;
}

static void *add_blank(const struct table *table, struct game_position at, struct table_rows *rows)
{
    void *item = (char *)rows->items + rows->count * table->size;
    rows->at[rows->count++] = at;
    return table->blank == NULL ? item : memcpy(item, table->blank, table->size);
}

/* Spans point into the buffer, so it must never have to move. */
static void reserve_texts(const struct ini_section *section, struct buffer *texts)
{
    size_t length = 1;
    for (size_t i = 0; i < section->line_count; i++) {
        length += section->lines[i].length;
    }
    texts->bytes = memory_reserve(texts->bytes, &texts->capacity, length, 1);
}

static bool read_section(const struct ini_section *section, const struct table *table,
                         struct table_rows *rows, struct game_error *error)
{
    struct ini_span names = section->line_count > 0 ? section->lines[0] : ini_span_of("");
    const bool has_heading = span_take(&names, HEADING);
    if (!has_heading) {
        names = ini_span_of(table->old_columns != NULL ? table->old_columns : "");
        names.at = section->at;
    }
    reserve_texts(section, &rows->texts);
    struct columns columns = {0};
    bool ok = read_columns(table, names, &columns, error) &&
              reserve_rows(table, section->line_count - has_heading, section->at, rows, error);
    for (size_t i = has_heading; ok && i < section->line_count; i++) {
        const struct ini_span row = section->lines[i];
        ok = read_row(&columns, row, add_blank(table, row.at, rows), &rows->texts, error);
    }
    return ok;
}

static bool is_old_item(const struct table *table, const struct ini_section *section)
{
    return table->old_kind != NULL && strcmp(section->kind, table->old_kind) == 0;
}

static bool read_old_sections(const struct ini *ini, const struct table *table,
                              struct table_rows *rows, struct game_error *error)
{
    size_t count = 0;
    for (size_t i = 0; i < ini->section_count; i++) {
        count += is_old_item(table, &ini->sections[i]);
    }
    bool ok = reserve_rows(table, count, (struct game_position){ini->file, 0, 0}, rows, error);
    for (size_t i = 0; ok && i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        ok = !is_old_item(table, section) ||
             fields_read(section, table->fields, add_blank(table, section->at, rows), error);
    }
    return ok;
}

bool table_read(const struct ini *ini, const struct table *table, struct table_rows *rows,
                struct game_error *error)
{
    const struct ini_section *section = ini_find(ini, table->kind, "");
    const bool ok = section != NULL ? read_section(section, table, rows, error)
                                    : read_old_sections(ini, table, rows, error);
    if (!ok) {
        table_rows_free(rows);
    }
    return ok;
}

void table_rows_free(struct table_rows *rows)
{
    free(rows->items);
    free(rows->at);
    buffer_free(&rows->texts);
    *rows = (struct table_rows){0};
}
