/* UTF-8, one character at a time. */
#ifndef GAME_UTF8_H
#define GAME_UTF8_H

#include "game/buffer.h"

enum { UTF8_REPLACEMENT = 0xFFFD };

/*
 * Decodes the character that starts `text`, of which `length` bytes may be read. Returns its size
 * in bytes, or 0 when it is malformed or cut short.
 */
size_t utf8_decode(const char *text, size_t length, uint32_t *character);

/* Returns the character at `*text` and steps over it: 0 at the end, U+FFFD for a stray byte. */
uint32_t utf8_next(const char **text);

/* Appends a character. */
void utf8_add(struct buffer *buffer, uint32_t character);

/* Returns `character`, or a visible stand-in when a terminal would obey it instead of showing it.
 */
uint32_t utf8_harmless(uint32_t character);

/* Copies as many whole characters of `text` as fit `size` bytes with the terminator. */
void utf8_copy(char *target, size_t size, const char *text);

#endif
