/* The character set, whichever locales the machine has. */
#ifndef TERM_CHARSET_H
#define TERM_CHARSET_H

#include <stdbool.h>

/*
 * Gives curses a UTF-8 LC_CTYPE if there is any, and leaves the other categories alone. Returns
 * whether the environment says that the terminal speaks UTF-8.
 */
bool charset_choose(void);

#endif
