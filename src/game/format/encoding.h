/* UTF-16, as Notepad saves it. Everything else in the text format works on UTF-8. */
#ifndef GAME_FORMAT_ENCODING_H
#define GAME_FORMAT_ENCODING_H

#include "game/buffer.h"

/* iconv's name for the UTF-16 that a byte order mark announces; NULL when there is no such mark. */
const char *encoding_of_utf16(const void *bytes, size_t size);

/* Appends bytes in another encoding. False at a broken character, after all that came before it. */
bool encoding_convert(const char *from, const char *to, const void *bytes, size_t size,
                      struct buffer *out);

#endif
