/* What a player may be called, and which names would be taken for each other. */
#ifndef HOST_DATA_ACCOUNTS_NAMES_H
#define HOST_DATA_ACCOUNTS_NAMES_H

#include "game/buffer.h"

enum { NAME_LIMIT = 16 /* characters */, NAME_SIZE = 2 * NAME_LIMIT + 1 };

/* Latin or Cyrillic letters and digits, with dashes or underscores after the first. */
bool name_check(const char *name, struct game_error *error);

/* Appends what a name looks like: the same for all that differ in case or by look-alike letters. */
void name_outline(const char *name, struct buffer *out);

/* Whether two names differ at most in case. */
bool name_is_same(const char *one, const char *other);

#endif
