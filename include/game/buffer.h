/* A string that grows. `struct buffer text = {0}` is empty and ready. */
#ifndef GAME_BUFFER_H
#define GAME_BUFFER_H

#include "game/error.h"

#include <stddef.h>

struct buffer {
    char *bytes; /* NULL until the first append, then always terminated */
    size_t length;
    size_t capacity;
};

/* Appends a string. */
void buffer_add(struct buffer *buffer, const char *text);

/* Appends `length` bytes. */
void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t length);

/* Appends one byte. */
void buffer_add_char(struct buffer *buffer, char byte);

/* Appends what printf would print. */
void buffer_format(struct buffer *buffer, const char *format, ...) GAME_PRINTF(2, 3);

/* The contents as a string, never NULL. Valid until the buffer changes. */
const char *buffer_text(const struct buffer *buffer);

/* Empties the buffer and keeps its memory. */
void buffer_clear(struct buffer *buffer);

/* Releases the memory and leaves the buffer empty and ready. */
void buffer_free(struct buffer *buffer);

#endif
