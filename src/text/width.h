/* How much room text takes on a terminal, whatever the locale. */
#ifndef TEXT_WIDTH_H
#define TEXT_WIDTH_H

#include "game/buffer.h"

/* 0 for a combining mark, 2 for a wide character, else 1. */
int32_t width_of_character(uint32_t character);

int32_t width_of_text(const char *text);

/*
 * Finds the first line of `text` when wrapped to `columns`: at a newline, else at the last space
 * that fits, else inside a word. Returns its length in bytes and points `*rest` at the next line.
 */
size_t width_wrap(const char *text, int32_t columns, const char **rest);

/* Appends `text`, then spaces up to `columns`. */
void width_pad(struct buffer *out, const char *text, int32_t columns);

#endif
