/*
 * A text as one word of letters and digits: "troika", a version, two sizes, the packed text in base
 * 62 and a checksum. The reader skips every other character, and whatever stands before and after.
 */
#ifndef GAME_FORMAT_CODE_H
#define GAME_FORMAT_CODE_H

#include "game/buffer.h"

/* Appends the code of a text that is within INI_FILE_LIMIT. */
void code_write(const struct buffer *text, struct buffer *out);

/* Whether these bytes hold the start of a code, and are no file with sections. */
bool code_is_in(const void *bytes, size_t size);

/* The bytes that the code in these would unpack to, or 0 unless there is a whole one. */
size_t code_size(const void *bytes, size_t size);

/* Appends the text of the code in these bytes. An error names `file`, which may be NULL. */
bool code_read(const char *file, const void *bytes, size_t size, struct buffer *text,
               struct game_error *error);

#endif
