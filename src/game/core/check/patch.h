/* Changes to a decoded text, by line and column, in one pass from top to bottom. */
#ifndef GAME_CORE_CHECK_PATCH_H
#define GAME_CORE_CHECK_PATCH_H

#include "game/ini.h"

struct patch {
    struct buffer *text;
    struct ini_span rest; /* of the text as it was */
    struct buffer out;
};

/* The text stays as it is until the patch ends. */
struct patch patch_begin(struct buffer *text);

/* A whole line, without its newline; its text is NULL past the last. It may not lie behind. */
struct ini_span patch_line(struct patch *patch, int32_t line);

/* The rest of a line, from a column on. */
struct ini_span patch_from_column(struct ini_span line, int32_t column);

/* Puts `text` for a span that lies ahead, with spaces after it so that no column moves left. */
void patch_replace(struct patch *patch, struct ini_span span, const char *text);

/* Adds an empty section at the very end, after which nothing can be changed. */
void patch_add_section(struct patch *patch, const char *kind);

/* Makes the changes. */
void patch_end(struct patch *patch);

#endif
