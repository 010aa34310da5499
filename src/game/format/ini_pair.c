/* Reads and writes `key = value` lines, with their quotes and comments. There are no escapes. */
#include "game/format/ini_pair.h"

#include "game/format/span.h"
#include "game/memory.h"
#include "game/utf8.h"

#include <string.h>

#define SEPARATORS "=:"

static const struct quotes {
    const char *open;
    const char *close;
} quote_styles[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

static bool is_nothing_or_comment(struct ini_span tail)
{
    const struct ini_span rest = span_trim(tail);
    return rest.length == 0 || (rest.text != tail.text && span_find(rest, ";#") == 0);
}

static bool unquote_with(struct ini_span value, const struct quotes *style, struct ini_span *inside)
{
    if (!span_take(&value, style->open)) {
        return false;
    }
    for (struct ini_span tail = value; tail.length > 0; tail = span_after(tail, 1)) {
        const size_t length = value.length - tail.length;
        if (span_take(&tail, style->close)) {
            *inside = span_before(value, length);
            return is_nothing_or_comment(tail);
        }
    }
    return false;
}

static bool may_be_quoted(struct ini_span value)
{
    return value.length > 0 && (value.text[0] < '0' || value.text[0] > 'z');
}

/* A value is quoted only as a whole, so `"Run," she said` keeps its marks. */
static bool unquote(struct ini_span value, struct ini_span *inside)
{
    for (size_t i = 0; may_be_quoted(value) && i < COUNT_OF(quote_styles); i++) {
        if (unquote_with(value, &quote_styles[i], inside)) {
            return true;
        }
    }
    return false;
}

struct ini_span ini_strip_comment(struct ini_span line)
{
    const struct ini_span bare = span_cut_comment(line, 0, ';');
    if (bare.text + bare.length == line.text + line.length) {
        return bare;
    }
    const size_t separator = span_find(bare, SEPARATORS);
    if (separator == bare.length) {
        return bare;
    }
    line = span_trim(line);
    struct ini_span inside;
    if (!unquote(span_trim(span_after(line, separator + 1)), &inside)) {
        return bare;
    }
    return span_cut_comment(line, (size_t)(inside.text - line.text) + inside.length, ';');
}

bool ini_is_comment(struct ini_span line)
{
    return line.length > 0 && line.text[0] == '#';
}

bool ini_split_pair(struct ini_span line, struct ini_pair *pair, struct game_error *error)
{
    const struct ini_span bare = span_cut_comment(line, 0, '#');
    struct ini_span rest = bare;
    const struct ini_span key = span_take_until(&rest, SEPARATORS);
    if (key.length == 0 || rest.length == 0) {
        return game_fail(error, line.at, "expected 'key = value', not '%.*s'", INI_SPAN(bare));
    }
    pair->key = span_trim(key);
    pair->value = span_skip_spaces(span_after(rest, 1));
    if (!may_be_quoted(pair->value)) {
        return true;
    }
    struct ini_span inside;
    if (unquote(span_trim(span_after(line, key.length + 1)), &inside)) {
        pair->value = inside;
        return true;
    }
    rest = pair->value;
    if (span_take(&rest, "\"") && span_find(rest, "\"") == rest.length) {
        return game_fail(error, pair->value.at, "this quote is never closed");
    }
    return true;
}

bool ini_next_pair(const struct ini_section *section, size_t *next, struct ini_pair *pair)
{
    struct game_error ignored;
    while (section != NULL && *next < section->line_count) {
        const struct ini_span line = section->lines[(*next)++];
        if (!ini_is_comment(line) && ini_split_pair(line, pair, &ignored)) {
            return true;
        }
    }
    return false;
}

const struct ini_span *ini_find_pair(const struct ini_section *section, const char *key,
                                     struct ini_pair *pair)
{
    struct game_error ignored;
    for (size_t i = 0; section != NULL && i < section->line_count; i++) {
        /* Wording why a line cannot be split is slow, and a bad file may have millions. */
        const struct ini_span *line = &section->lines[i];
        const size_t separator = span_find(*line, SEPARATORS);
        if (separator < line->length && span_is(span_trim(span_before(*line, separator)), key)) {
            return ini_split_pair(*line, pair, &ignored) ? line : NULL;
        }
    }
    return NULL;
}

struct game_position ini_locate(const struct ini_section *section, const char *key)
{
    struct ini_pair pair = {0};
    if (ini_find_pair(section, key, &pair) != NULL) {
        return pair.value.at;
    }
    return section != NULL ? section->at : (struct game_position){0};
}

struct ini_span ini_with_quotes(struct ini_span value)
{
    /* An unquoted value is followed by a space or by the end of its line. */
    for (size_t i = 0; i < COUNT_OF(quote_styles); i++) {
        const size_t open = strlen(quote_styles[i].open);
        const size_t close = strlen(quote_styles[i].close);
        if (strncmp(value.text + value.length, quote_styles[i].close, close) == 0) {
            value.at.column--;
            return (struct ini_span){value.text - open, open + value.length + close, value.at};
        }
    }
    return value;
}

static bool needs_quotes(const char *text)
{
    const size_t length = strlen(text);
    if (length == 0 || strchr(" ;#", text[0]) != NULL || text[length - 1] == ' ') {
        return true;
    }
    struct ini_span span = {text, length};
    for (size_t i = 0; may_be_quoted(span) && i < COUNT_OF(quote_styles); i++) {
        if (span_take(&span, quote_styles[i].open)) {
            return true;
        }
    }
    return strchr(text, ' ') != NULL && (strstr(text, " ;") != NULL || strstr(text, " #") != NULL);
}

static struct quotes quotes_for(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(quote_styles); i++) {
        if (strstr(text, quote_styles[i].close) == NULL) {
            return quote_styles[i];
        }
    }
    return (struct quotes){"", ""};
}

void ini_add_harmless(struct buffer *out, const char *text)
{
    size_t plain = 0;
    while (text[plain] >= ' ' && text[plain] <= '~') {
        plain++;
    }
    buffer_add_bytes(out, text, plain);
    text += plain;
    for (uint32_t c = utf8_next(&text); c != 0; c = utf8_next(&text)) {
        utf8_add(out, utf8_harmless(c));
    }
}

void ini_write_value(struct buffer *out, const char *text)
{
    if (!needs_quotes(text)) {
        ini_add_harmless(out, text);
        return;
    }
    const struct quotes quotes = quotes_for(text);
    buffer_add(out, quotes.open);
    ini_add_harmless(out, text);
    buffer_add(out, quotes.close);
}

void ini_write_text(struct buffer *out, const char *key, const char *text)
{
    buffer_add(out, key);
    buffer_add(out, " = ");
    ini_write_value(out, text);
    buffer_add_char(out, '\n');
}
