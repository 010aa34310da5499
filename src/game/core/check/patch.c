#include "game/core/check/patch.h"

#include "game/format/span.h"

struct patch patch_begin(struct buffer *text)
{
    return (struct patch){text, {buffer_text(text), text->length, {NULL, 1, 1}}};
}

static size_t line_length(struct ini_span rest)
{
    const char *newline = memchr(rest.text, '\n', rest.length);
    return newline == NULL ? rest.length : (size_t)(newline - rest.text);
}

struct ini_span patch_line(struct patch *patch, int32_t line)
{
    struct ini_span *rest = &patch->rest;
    const char *start = rest->text;
    for (size_t length = line_length(*rest); rest->at.line < line && length < rest->length;
         length = line_length(*rest)) {
        *rest = (struct ini_span){
            rest->text + length + 1, rest->length - length - 1, {NULL, rest->at.line + 1, 1}};
    }
    buffer_add_bytes(&patch->out, start, (size_t)(rest->text - start));
    return rest->at.line == line ? span_before(*rest, line_length(*rest)) : (struct ini_span){0};
}

static bool is_inside_a_character(struct ini_span rest)
{
    return ((uint8_t)rest.text[0] & 0xC0) == 0x80;
}

struct ini_span patch_from_column(struct ini_span line, int32_t column)
{
    while (line.length > 0 && (line.at.column < column || is_inside_a_character(line))) {
        line = span_after(line, 1);
    }
    return line;
}

void patch_replace(struct patch *patch, struct ini_span span, const char *text)
{
    struct ini_span *rest = &patch->rest;
    if (span.at.line != rest->at.line) {
        patch_line(patch, span.at.line);
    }
    const char *start = rest->text;
    *rest = patch_from_column(*rest, span.at.column);
    buffer_add_bytes(&patch->out, start, (size_t)(rest->text - start));
    buffer_add(&patch->out, text);
    *rest = span_after(*rest, span.length);
    for (int32_t column = span.at.column + (int32_t)strlen(text); column < rest->at.column;
         column++) {
        buffer_add_char(&patch->out, ' ');
    }
}

void patch_add_section(struct patch *patch, const char *kind)
{
    buffer_add_bytes(&patch->out, patch->rest.text, patch->rest.length);
    patch->rest.length = 0;
    ini_write_section(&patch->out, kind, "");
}

void patch_end(struct patch *patch)
{
    buffer_add_bytes(&patch->out, patch->rest.text, patch->rest.length);
    buffer_free(patch->text);
    *patch->text = patch->out;
}
