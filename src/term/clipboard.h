/* The clipboard of the machine that the terminal is on. Many terminals ignore the request. */
#ifndef TERM_CLIPBOARD_H
#define TERM_CLIPBOARD_H

#include "game/buffer.h"

/* Appends the bytes that put a text there. */
void clipboard_set(const struct buffer *text, struct buffer *out);

#endif
