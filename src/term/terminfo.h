/* Finding a description of the terminal, and what we read from it. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "game/buffer.h"

#include <curses.h>

/*
 * Gives curses a UTF-8 LC_CTYPE if the machine has any. Returns whether the environment says that
 * the terminal speaks UTF-8.
 */
bool terminfo_choose_charset(void);

/*
 * newterm for TERM or, if that is not known here, for common types and then our own. NULL when TERM
 * is unset or cannot address the cursor.
 */
SCREEN *terminfo_open(FILE *output);

/* Appends a string capability of the current terminal, if it has it, without its padding. */
void terminfo_add(struct buffer *out, const char *name);

/* Whether the current terminal takes CSI sequences. */
bool terminfo_is_ansi(void);

/* Whether TERM names the Linux console, whose usual fonts lack half blocks and other symbols. */
bool terminfo_is_linux_console(void);

#endif
