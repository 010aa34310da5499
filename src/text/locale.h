/* The locale that the environment names. Over SSH it is the client's, which the server may lack. */
#ifndef TEXT_LOCALE_H
#define TEXT_LOCALE_H

#include <stdbool.h>

/* The name for a category such as "LC_MESSAGES", by LC_ALL, that variable and LANG; else "". */
const char *locale_name(const char *category);

/* Whether the name for LC_CTYPE says UTF-8. */
bool locale_is_utf8(void);

/* Whether it names another character set, such as KOI8-R. */
bool locale_is_eight_bit(void);

#endif
