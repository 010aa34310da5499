#include "game/error.h"

#include "game/buffer.h"
#include "game/utf8.h"

#include <stdarg.h>
#include <string.h>

#define ELLIPSIS "..."

static bool is_conversion(const char *format)
{
    return format[0] == '%' && format[1] != '%';
}

/* How long the conversion is that starts at `format`. */
static size_t conversion_length(const char *format)
{
    const size_t flags = 1 + strspn(format + 1, ".*$123456789lz");
    return flags + (format[flags] != '\0');
}

static void take_number(const char *conversion, va_list *arguments, struct buffer *out)
{
    if (strncmp(conversion, "%lld", 4) == 0) {
        buffer_format(out, "%lld", va_arg(*arguments, long long));
    } else if (strncmp(conversion, "%ld", 3) == 0) {
        buffer_format(out, "%ld", va_arg(*arguments, long));
    } else if (conversion[1] == 'z') {
        buffer_format(out, "%zu", va_arg(*arguments, size_t));
    } else if (conversion[1] == 'u') {
        buffer_format(out, "%u", va_arg(*arguments, unsigned));
    } else {
        buffer_format(out, "%d", va_arg(*arguments, int));
    }
}

static void take_argument(const char *conversion, va_list *arguments, struct buffer *out)
{
    if (conversion[1] == 's') {
        buffer_add(out, va_arg(*arguments, const char *));
    } else if (conversion[1] == '.') {
        const int length = va_arg(*arguments, int);
        buffer_format(out, "%.*s", length, va_arg(*arguments, const char *));
    } else if (conversion[1] == 'c') {
        buffer_add_char(out, (char)va_arg(*arguments, int));
    } else {
        take_number(conversion, arguments, out);
    }
}

/* A whole line may be quoted, and the words after it matter more than its end. */
static void keep_argument(char kept[GAME_ERROR_ARGUMENT_SIZE], const struct buffer *text)
{
    if (text->length < GAME_ERROR_ARGUMENT_SIZE) {
        utf8_copy(kept, GAME_ERROR_ARGUMENT_SIZE, buffer_text(text));
        return;
    }
    utf8_copy(kept, GAME_ERROR_ARGUMENT_SIZE - strlen(ELLIPSIS), text->bytes);
    memcpy(kept + strlen(kept), ELLIPSIS, sizeof ELLIPSIS);
}

bool game_fail(struct game_error *error, struct game_position at, const char *format, ...)
{
    /* Built apart, since an argument may be the cause that `error` holds now. */
    struct game_error made = {.line = at.line, .column = at.column, .format = format};
    utf8_copy(made.file, sizeof made.file, at.file == NULL ? "" : at.file);

    struct buffer text = {0};
    size_t count = 0;
    va_list arguments;
    va_start(arguments, format);
    for (const char *p = strchr(format, '%'); p != NULL; p = strchr(p + 2, '%')) {
        if (is_conversion(p) && count < GAME_ERROR_ARGUMENTS) {
            buffer_clear(&text);
            take_argument(p, &arguments, &text);
            keep_argument(made.arguments[count++], &text);
        }
    }
    va_end(arguments);
    buffer_free(&text);

    game_error_reword(&made, format, made.cause);
    *error = made;
    return false;
}

void game_error_reword(const struct game_error *error, const char *format,
                       char cause[GAME_ERROR_CAUSE_SIZE])
{
    struct buffer text = {0};
    size_t next = 0;
    while (*format != '\0') {
        if (!is_conversion(format)) {
            buffer_add_char(&text, *format);
            format += *format == '%' ? 2 : 1;
            continue;
        }
        const bool is_numbered = format[1] != '\0' && format[2] == '$';
        const size_t index = is_numbered ? (size_t)(format[1] - '1') : next++;
        buffer_add(&text, index < GAME_ERROR_ARGUMENTS ? error->arguments[index] : "");
        format += conversion_length(format);
    }
    utf8_copy(cause, GAME_ERROR_CAUSE_SIZE, buffer_text(&text));
    buffer_free(&text);
}
