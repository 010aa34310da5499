#include "game/buffer.h"

#include "game/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void make_room(struct buffer *buffer, size_t extra)
{
    const size_t needed = buffer->length + extra + 1;
    if (needed > buffer->capacity) {
        buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, needed, 1);
    }
}

void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t length)
{
    make_room(buffer, length);
    if (length != 0) {
        memcpy(buffer->bytes + buffer->length, bytes, length);
    }
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_char(struct buffer *buffer, char byte)
{
    make_room(buffer, 1);
    buffer->bytes[buffer->length++] = byte;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    char short_text[256];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(short_text, sizeof short_text, format, arguments);
    va_end(arguments);
    if (length < (int)sizeof short_text) {
        buffer_add_bytes(buffer, short_text, length < 0 ? 0 : (size_t)length);
        return;
    }
    make_room(buffer, (size_t)length);
    va_start(arguments, format);
    vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes == NULL ? "" : buffer->bytes;
}

void buffer_clear(struct buffer *buffer)
{
    buffer->length = 0;
    if (buffer->bytes != NULL) {
        buffer->bytes[0] = '\0';
    }
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
