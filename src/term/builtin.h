/* A terminal description of our own, for a machine with no terminfo database at all. */
#ifndef TERM_BUILTIN_H
#define TERM_BUILTIN_H

#include "game/buffer.h"

#define BUILTIN_NAME "troika"

/* Appends the value of TERMINFO under which ncurses finds BUILTIN_NAME: a modest xterm. */
void builtin_describe(struct buffer *out);

#endif
