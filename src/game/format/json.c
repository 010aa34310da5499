#include "game/json.h"

#include "game/format/json_decimal.h"
#include "game/utf8.h"

#include <inttypes.h>

static void add_string(struct buffer *out, const char *text)
{
    buffer_add_char(out, '"');
    for (uint32_t c = utf8_next(&text); c != 0; c = utf8_next(&text)) {
        if (c == '"' || c == '\\') {
            buffer_add_char(out, '\\');
            buffer_add_char(out, (char)c);
        } else if (utf8_harmless(c) != c) {
            buffer_format(out, "\\u%04" PRIx32, c);
        } else {
            utf8_add(out, c);
        }
    }
    buffer_add_char(out, '"');
}

static void begin_value(struct json *json, const char *key)
{
    if (json->needs_comma) {
        buffer_add_char(json->out, ',');
    }
    json->needs_comma = true;
    if (key != NULL) {
        add_string(json->out, key);
        buffer_add_char(json->out, ':');
    }
}

static void add_bracket(struct json *json, char bracket, bool closes)
{
    buffer_add_char(json->out, bracket);
    json->needs_comma = closes;
}

void json_begin_object(struct json *json, const char *key)
{
    begin_value(json, key);
    add_bracket(json, '{', false);
}

void json_end_object(struct json *json)
{
    add_bracket(json, '}', true);
}

void json_begin_array(struct json *json, const char *key)
{
    begin_value(json, key);
    add_bracket(json, '[', false);
}

void json_end_array(struct json *json)
{
    add_bracket(json, ']', true);
}

void json_text(struct json *json, const char *key, const char *text)
{
    if (text == NULL) {
        json_null(json, key);
        return;
    }
    begin_value(json, key);
    add_string(json->out, text);
}

void json_number(struct json *json, const char *key, int64_t number)
{
    begin_value(json, key);
    buffer_format(json->out, "%" PRId64, number);
}

void json_decimal(struct json *json, const char *key, double number)
{
    begin_value(json, key);
    buffer_format(json->out, "%.4f", number);
}

void json_bool(struct json *json, const char *key, bool value)
{
    begin_value(json, key);
    buffer_add(json->out, value ? "true" : "false");
}

void json_null(struct json *json, const char *key)
{
    begin_value(json, key);
    buffer_add(json->out, "null");
}

void json_point(struct json *json, const char *key, struct point point)
{
    begin_value(json, key);
    buffer_format(json->out, "[%" PRId32 ",%" PRId32 "]", point.x, point.y);
}
