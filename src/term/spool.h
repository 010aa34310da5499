/*
 * A stream that keeps what curses writes to it. Curses writes to a descriptor, so this is a pipe,
 * which unlike a file needs no disk. It is read once a frame, and by a timer (SIGALRM) while a
 * frame takes long, so that one of any size gets through.
 */
#ifndef TERM_SPOOL_H
#define TERM_SPOOL_H

#include "game/buffer.h"

#include <stdio.h>

/* Opens the one spool, or returns NULL. */
FILE *spool_open(void);

/* Closes what spool_open returned. */
void spool_close(FILE *stream);

/* Keeps the pipe from filling until the next take. Without this, write only a few bytes. */
void spool_attend(void);

/* Empties it, and makes room for this many bytes between two takes. Any more may be lost. */
void spool_reserve(size_t size);

/* Replaces `out` with what has been written since the last take. */
void spool_take(struct buffer *out);

#endif
