/* Edits the lines of a section in one pass, since a grid may have thousands. */
#include "game/format/document_private.h"

#include "game/format/span.h"
#include "game/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct rewriting {
    struct buffer text;
    const char *copied; /* the old text is in `text` up to here */
    const char *newline;
};

static void copy_up_to(struct rewriting *rewriting, const char *place)
{
    buffer_add_bytes(&rewriting->text, rewriting->copied, (size_t)(place - rewriting->copied));
    rewriting->copied = place;
}

/* Adds rows after the line that has just been copied up to its end. */
static void add_rows(struct rewriting *rewriting, struct document_rows rows, int64_t from,
                     int64_t to)
{
    for (int64_t index = from < 0 ? 0 : from; index < to && index < (int64_t)rows.count; index++) {
        buffer_add(&rewriting->text, rewriting->newline);
        buffer_add(&rewriting->text, rows.items[index]);
    }
}

static void replace_span(struct rewriting *rewriting, const char *line, struct ini_span old,
                         const char *text)
{
    copy_up_to(rewriting, document_seek_column(line, old.at.column));
    buffer_add(&rewriting->text, text);
    rewriting->copied = document_seek_column(line, span_after(old, old.length).at.column);
}

/* The line goes with the end of the one above it, unless it has a comment. */
static void remove_row(struct rewriting *rewriting, const char *line, struct ini_span old)
{
    const char *rest = document_seek_column(line, span_after(old, old.length).at.column);
    rest += strcspn(rest, ";\r\n");
    const size_t above = line[-1] == '\n' && line[-2] == '\r' ? 2 : 1;
    copy_up_to(rewriting, *rest == ';' ? line : line - above);
    rewriting->copied = rest;
}

static void rewrite(struct rewriting *rewriting, const struct ini_section *section,
                    struct document_rows rows)
{
    int32_t number = section->at.line;
    const char *line = document_seek_line(rewriting->copied, 1, number);
    copy_up_to(rewriting, line + strcspn(line, "\r\n"));
    add_rows(rewriting, rows, 0, rows.shift);
    for (size_t index = 0; index < section->line_count; index++) {
        const struct ini_span old = section->lines[index];
        const int64_t place = (int64_t)index + rows.shift;
        line = document_seek_line(line, number, old.at.line);
        number = old.at.line;
        const char *row = place >= 0 && place < (int64_t)rows.count ? rows.items[place] : "";
        if (row != NULL && row[0] == '\0') {
            remove_row(rewriting, line, old);
        } else if (row != NULL) {
            replace_span(rewriting, line, old, row);
        }
    }
    copy_up_to(rewriting, line + strcspn(line, "\r\n"));
    add_rows(rewriting, rows, (int64_t)section->line_count + rows.shift, (int64_t)rows.count);
}

static struct rewriting begin(const struct document *document)
{
    return (struct rewriting){{0}, buffer_text(&document->text), document_line_end(document)};
}

static bool finish(struct rewriting *rewriting, struct document *document, struct game_error *error)
{
    buffer_add(&rewriting->text, rewriting->copied);
    const bool ok =
        document_splice(document, 0, document->text.length, buffer_text(&rewriting->text), error);
    buffer_free(&rewriting->text);
    return ok;
}

bool document_set_rows(struct document *document, const char *kind, const char *name,
                       struct document_rows rows, struct game_error *error)
{
    if (!document_add_section(document, kind, name, error)) {
        return false;
    }
    struct rewriting rewriting = begin(document);
    rewrite(&rewriting, ini_find(document->ini, kind, name), rows);
    return finish(&rewriting, document, error);
}

bool document_set_numbers(struct document *document, const struct document_number *numbers,
                          size_t count, struct game_error *error)
{
    struct rewriting rewriting = begin(document);
    const char *line = rewriting.copied;
    for (size_t i = 0; i < count; i++) {
        char digits[sizeof "-2147483648"];
        snprintf(digits, sizeof digits, "%d", numbers[i].value);
        line = document_seek_line(line, i > 0 ? numbers[i - 1].old.at.line : 1,
                                  numbers[i].old.at.line);
        replace_span(&rewriting, line, numbers[i].old, digits);
    }
    return finish(&rewriting, document, error);
}

static bool adopt_section(struct document *document, const struct ini_section *section,
                          struct game_error *error)
{
    const char **lines = memory_allocate(section->line_count, sizeof *lines);
    for (size_t index = 0; index < section->line_count; index++) {
        lines[index] = section->lines[index].text;
    }
    const bool ok = document_set_rows(document, section->kind, section->name,
                                      (struct document_rows){lines, section->line_count}, error);
    free((void *)lines);
    return ok;
}

bool document_adopt(struct document *document, const char *text, struct game_error *error)
{
    struct ini *other = ini_parse(NULL, text, strlen(text), error);
    bool ok = other != NULL;
    for (size_t index = 0; ok && index < other->section_count; index++) {
        const struct ini_section *section = &other->sections[index];
        ok = ini_find(document->ini, section->kind, section->name) != NULL ||
             adopt_section(document, section, error);
    }
    ini_free(other);
    return ok;
}
