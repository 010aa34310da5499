/* `key = value` lines: quotes and comments, both ways. There are no escapes to get wrong. */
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

/* A value is quoted only as a whole, so `"Run," she said` keeps its marks. */
static bool unquote(struct ini_span value, struct ini_span *inside)
{
    for (size_t i = 0; i < COUNT_OF(quote_styles); i++) {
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
    const size_t separator = span_find(bare, SEPARATORS);
    if (separator == 0 || separator == bare.length) {
        return game_fail(error, line.at, "expected 'key = value', not '%.*s'", INI_SPAN(bare));
    }
    pair->key = span_trim(span_before(line, separator));
    if (unquote(span_trim(span_after(line, separator + 1)), &pair->value)) {
        return true;
    }
    pair->value = span_trim(span_after(bare, separator + 1));
    struct ini_span rest = pair->value;
    if (span_take(&rest, "\"") && span_find(rest, "\"") == rest.length) {
        return game_fail(error, pair->value.at, "this quote is never closed");
    }
    return true;
}

struct game_position ini_locate(const struct ini_section *section, const char *key)
{
    if (section == NULL) {
        return (struct game_position){0};
    }
    struct game_error ignored;
    for (size_t i = 0; i < section->line_count; i++) {
        struct ini_pair pair = {0};
        if (!ini_is_comment(section->lines[i]) &&
            ini_split_pair(section->lines[i], &pair, &ignored) && ini_span_is(pair.key, key)) {
            return pair.value.at;
        }
    }
    return section->at;
}

static bool needs_quotes(const char *text)
{
    const size_t length = strlen(text);
    if (length == 0 || strchr(" ;#", text[0]) != NULL || text[length - 1] == ' ') {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(quote_styles); i++) {
        if (strstr(text, quote_styles[i].open) == text) {
            return true;
        }
    }
    return strstr(text, " ;") != NULL || strstr(text, " #") != NULL;
}

static struct quotes quotes_for(const char *text)
{
    for (size_t i = 0; needs_quotes(text) && i < COUNT_OF(quote_styles); i++) {
        if (strstr(text, quote_styles[i].close) == NULL) {
            return quote_styles[i];
        }
    }
    return (struct quotes){"", ""};
}

void ini_write_text(struct buffer *out, const char *key, const char *text)
{
    const struct quotes quotes = quotes_for(text);
    buffer_format(out, "%s = %s", key, quotes.open);
    for (uint32_t c = utf8_next(&text); c != 0; c = utf8_next(&text)) {
        utf8_add(out, utf8_harmless(c));
    }
    buffer_format(out, "%s\n", quotes.close);
}
