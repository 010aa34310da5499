/*
 * Spells strokes for an ANSI terminal. Curses sends its changes in reading order, so any other
 * order would take a refresh for each stroke, and those cost more than all the rest of a move.
 */
#ifndef TERM_QUILL_H
#define TERM_QUILL_H

#include "ui/draw/canvas.h"

#include <wchar.h>

/* A cell as the terminal is to show it. */
struct print {
    wchar_t character;
    struct pen pen;
    bool is_blank; /* so only its background shows */
};

/* Start it as `{out, width, at}`, with the terminal's pen at rest. */
struct quill {
    struct buffer *out;
    int32_t width;   /* of the screen */
    struct point at; /* the cursor */
    bool is_dipped;
    struct pen pen;
};

/* Whether the current terminal can be written to in this way. */
bool quill_suits_terminal(void);

/* Moves the cursor by the fewest bytes. */
void quill_move(struct quill *quill, struct point to);

/* Prints a narrow character `count` times, from `at` to the right. */
void quill_print(struct quill *quill, struct point at, struct print print, int32_t count);

/* Puts the pen to rest again. */
void quill_lift(struct quill *quill);

#endif
