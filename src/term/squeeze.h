/*
 * Shortens curses' output for ANSI terminals. Whenever anything about the pen changes, curses
 * resets it and names both colours again, which is most of a frame's bytes. This sends only what
 * differs, and only once something is drawn that would show it.
 */
#ifndef TERM_SQUEEZE_H
#define TERM_SQUEEZE_H

#include "game/buffer.h"

enum { SQUEEZE_COLOUR_SIZE = 24 };

struct rendition {
    uint32_t attributes;                  /* bit N is SGR parameter N */
    char foreground[SQUEEZE_COLOUR_SIZE]; /* as the terminal spells it; "" for its default */
    char background[SQUEEZE_COLOUR_SIZE];
};

/* `{0}` is ready for a terminal whose pen was just reset. */
struct squeeze {
    bool off; /* copy everything as it is: also set on meeting a rendition that we do not know */
    char last;
    struct rendition wanted;
    struct rendition sent;
};

/* Appends bytes that draw the same as `text`, which must not end inside a sequence. */
void squeeze_add(struct squeeze *squeeze, const struct buffer *text, struct buffer *out);

#endif
