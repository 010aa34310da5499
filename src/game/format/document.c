/*
 * The reader says on which line and column each thing stands. An edit replaces the text between
 * two such places, and has the result read again.
 */
#include "game/format/document_private.h"

#include "game/format/encoding.h"
#include "game/format/ini_pair.h"
#include "game/format/span.h"
#include "game/utf8.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { ASCII_END = 0x80 };

bool document_open(struct document *document, const char *file, const void *bytes, size_t size,
                   struct game_error *error)
{
    *document = (struct document){.ini = ini_parse(file, bytes, size, error)};
    if (document->ini == NULL) {
        return false;
    }
    document->utf16 = encoding_of_utf16(bytes, size);
    if (document->utf16 != NULL) {
        encoding_convert(document->utf16, "UTF-8", bytes, size, &document->text);
    } else {
        buffer_add_bytes(&document->text, bytes, size);
    }
    return true;
}

void document_free(struct document *document)
{
    ini_free(document->ini);
    buffer_free(&document->text);
    *document = (struct document){0};
}

void document_write(const struct document *document, struct buffer *out)
{
    const char *text = buffer_text(&document->text);
    if (document->utf16 != NULL) {
        encoding_convert("UTF-8", document->utf16, text, document->text.length, out);
    } else {
        buffer_add(out, text);
    }
}

static const char *end_of_line(const char *text)
{
    return text + strcspn(text, "\r\n");
}

static const char *next_line(const char *text)
{
    const char *end = end_of_line(text);
    return end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
}

const char *document_seek_line(const char *place, int32_t from, int32_t line)
{
    for (; from < line; from++) {
        place = next_line(place);
    }
    return place;
}

const char *document_seek_column(const char *place, int32_t column)
{
    while (strncmp(place, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        place += strlen(BYTE_ORDER_MARK);
    }
    for (; column > 1; column--) {
        if ((uint8_t)*place < ASCII_END && *place != '\0') {
            place++;
        } else {
            utf8_next(&place);
        }
    }
    return place;
}

static const char *locate(const struct document *document, int32_t line, int32_t column)
{
    return document_seek_column(document_seek_line(buffer_text(&document->text), 1, line), column);
}

static const char *start_of(const struct document *document, struct ini_span span)
{
    return locate(document, span.at.line, span.at.column);
}

static const char *end_of(const struct document *document, struct ini_span span)
{
    return start_of(document, span_after(span, span.length));
}

const char *document_line_end(const struct document *document)
{
    const char *end = end_of_line(buffer_text(&document->text));
    if (end[0] != '\r') {
        return "\n";
    }
    return end[1] == '\n' ? "\r\n" : "\r";
}

bool document_splice(struct document *document, size_t offset, size_t length, const char *text,
                     struct game_error *error)
{
    const char *start = buffer_text(&document->text);
    struct document edited = {.utf16 = document->utf16};
    buffer_add_bytes(&edited.text, start, offset);
    buffer_add(&edited.text, text);
    buffer_add(&edited.text, start + offset + length);
    struct buffer bytes = {0};
    document_write(&edited, &bytes);
    edited.ini = ini_parse(document->ini->file, buffer_text(&bytes), bytes.length, error);
    buffer_free(&bytes);
    if (edited.ini == NULL) {
        document_free(&edited);
        return false;
    }
    document_free(document);
    *document = edited;
    return true;
}

/* Puts `text` in place of what stands between two places. */
static bool replace(struct document *document, const char *from, const char *to, const char *text,
                    struct game_error *error)
{
    const size_t offset = (size_t)(from - buffer_text(&document->text));
    return document_splice(document, offset, (size_t)(to - from), text, error);
}

bool document_get(const struct document *document, const char *kind, const char *name,
                  const char *key, struct ini_span *value)
{
    struct ini_pair pair = {0};
    const bool found = ini_find_pair(ini_find(document->ini, kind, name), key, &pair) != NULL;
    *value = pair.value;
    return found;
}

/* Comments that end a section are passed over, since they tend to be about the next one. */
static const char *end_of_keys(const struct document *document, const struct ini_section *section)
{
    size_t count = section->line_count;
    while (count > 0 && ini_is_comment(section->lines[count - 1])) {
        count--;
    }
    const int32_t line = count > 0 ? section->lines[count - 1].at.line : section->at.line;
    return end_of_line(locate(document, line, 1));
}

bool document_set(struct document *document, const char *kind, const char *name, const char *key,
                  const char *value, struct game_error *error)
{
    struct ini_pair pair;
    const bool is_new = ini_find_pair(ini_find(document->ini, kind, name), key, &pair) == NULL;
    if (!is_new && pair.value.length == strlen(value) &&
        memcmp(pair.value.text, value, pair.value.length) == 0) {
        return true;
    }
    if (!document_add_section(document, kind, name, error)) {
        return false;
    }
    const char *from = NULL;
    const char *to = NULL;
    struct buffer text = {0};
    if (is_new) {
        from = to = end_of_keys(document, ini_find(document->ini, kind, name));
        buffer_format(&text, "%s%s = ", document_line_end(document), key);
    } else {
        const struct ini_span old = ini_with_quotes(pair.value);
        from = start_of(document, old);
        to = end_of(document, old);
        buffer_add(&text, old.length == 0 ? " " : "");
    }
    ini_write_value(&text, value);
    const bool ok = replace(document, from, to, buffer_text(&text), error);
    buffer_free(&text);
    return ok;
}

/* Where the comment starts, in the rest of a line that can hold nothing else; or NULL. */
static const char *comment_in(const char *rest)
{
    const char *mark = rest + strcspn(rest, ";#\r\n");
    return *mark == ';' || *mark == '#' ? mark : NULL;
}

void document_remove(struct document *document, const char *kind, const char *name, const char *key)
{
    struct game_error none; /* a file with a line less can always be read */
    struct ini_pair pair;
    if (ini_find_pair(ini_find(document->ini, kind, name), key, &pair) == NULL) {
        return;
    }
    const char *rest = end_of(document, ini_with_quotes(pair.value));
    if (comment_in(rest) != NULL) {
        replace(document, start_of(document, pair.key), comment_in(rest), "", &none);
    } else {
        replace(document, locate(document, pair.key.at.line, 1), next_line(rest), "", &none);
    }
}

void document_mute(struct document *document, const char *kind, const char *name, const char *key)
{
    struct game_error none; /* one more character fails only at the limit of a file or a line */
    struct ini_pair pair;
    if (ini_find_pair(ini_find(document->ini, kind, name), key, &pair) != NULL) {
        const char *start = start_of(document, pair.key);
        replace(document, start, start, ";", &none);
    }
}

bool document_add_section(struct document *document, const char *kind, const char *name,
                          struct game_error *error)
{
    if (ini_find(document->ini, kind, name) != NULL) {
        return true;
    }
    const char *end = buffer_text(&document->text) + document->text.length;
    const char *newline = document_line_end(document);
    struct buffer text = {0};
    if (locate(document, 1, 1) != end) {
        buffer_format(&text, "%s%s", end[-1] == '\r' || end[-1] == '\n' ? "" : newline, newline);
    }
    buffer_format(&text, "[%s%s%s]%s", kind, name[0] == '\0' ? "" : " ", name, newline);
    const bool ok = replace(document, end, end, buffer_text(&text), error);
    buffer_free(&text);
    return ok;
}

void document_remove_section(struct document *document, const char *kind, const char *name)
{
    struct game_error none; /* a file with a section less can always be read */
    const struct ini_section *section = ini_find(document->ini, kind, name);
    if (section == NULL) {
        return;
    }
    const int32_t first = section->at.line;
    const size_t count = section->line_count;
    const char *header = locate(document, first, 1);
    const char *comment = comment_in(strchr(header, ']'));
    const char *end =
        next_line(locate(document, count > 0 ? section->lines[count - 1].at.line : first, 1));
    const char *above = locate(document, first - 1, 1);
    struct buffer kept = {0};
    if (comment != NULL) {
        /* With `;`, because `#` would be a row if the section above is a grid. */
        buffer_format(&kept, ";%.*s", (int)(next_line(comment) - comment - 1), comment + 1);
    }
    /* The blank line that set it apart goes with it. */
    const bool takes_blank = comment == NULL && end_of_line(above) == above;
    replace(document, takes_blank ? above : header, end, buffer_text(&kept), &none);
    buffer_free(&kept);
}
