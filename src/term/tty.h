/* The terminal device: its modes, its size, and writes that never block. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "game/buffer.h"
#include "game/grid.h"

/*
 * Puts the terminal in raw mode and remembers `leave`, the bytes that undo whatever will be sent.
 * False if a signal came first, as it may for a job in the background.
 */
bool tty_enter(const char *leave);

/* The one teardown, for every way out. Idempotent, and safe in a signal handler. */
void tty_leave(void);

/* Columns and rows as they are now, whatever COLUMNS and LINES say. */
struct point tty_size(void);

/* Has it report no more than this, since every cell costs memory. */
void tty_limit_size(struct point size);

/* Writes as much of `pending` as fits right now, and keeps the rest. False after a hang-up. */
bool tty_send(struct buffer *pending);

#endif
