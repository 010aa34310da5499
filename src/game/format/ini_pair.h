/* The syntax of `key = value`, for the rest of the format and for those who edit a file. */
#ifndef GAME_FORMAT_INI_PAIR_H
#define GAME_FORMAT_INI_PAIR_H

#include "game/ini.h"

/* A line without its `;` comment, trimmed. Inside quotes, `;` starts none. */
struct ini_span ini_strip_comment(struct ini_span line);

/* Walks a section's pairs from `*next`, at first 0, past any other lines. Takes NULL. */
bool ini_next_pair(const struct ini_section *section, size_t *next, struct ini_pair *pair);

/* The first line of a section that has this key, split into `pair`; else NULL. Takes NULL. */
const struct ini_span *ini_find_pair(const struct ini_section *section, const char *key,
                                     struct ini_pair *pair);

/* A pair's value together with its quotes, if it has any. */
struct ini_span ini_with_quotes(struct ini_span value);

/* Appends text from outside, such as a file's name, with nothing that a terminal would obey. */
void ini_add_harmless(struct buffer *out, const char *text);

/* Appends a value, quoted when it has to be. */
void ini_write_value(struct buffer *out, const char *text);

#endif
