/*
 * The cheapest order in which to send what has changed between two frames. A colour costs more
 * bytes than a move, so it pays to finish with a pen before taking the next. But curses works in
 * reading order, and each step back takes a refresh.
 */
#ifndef TERM_STROKES_H
#define TERM_STROKES_H

#include "ui/draw/canvas.h"

enum { STROKE_LIMIT = 256 };

/* Cells of a row that one pen draws. */
struct stroke {
    struct point at;
    int32_t length;
    struct pen pen;
    bool is_blank; /* so any foreground will do */
    int32_t cost;  /* of getting here from the one before */
};

struct strokes {
    struct stroke items[STROKE_LIMIT];
    size_t count;
    int32_t refresh_cost; /* the bytes that it is worth spending to save one */
};

/* Whether a blank drawn with it has more to it than a background. */
static inline bool pen_shows_on_blanks(struct pen pen)
{
    return (pen.attributes & (STYLE_UNDERLINE | STYLE_REVERSE)) != 0;
}

/* Whether curses would go straight from one to the other, so that one refresh does for both. */
bool stroke_follows(const struct stroke *first, const struct stroke *second);

/* A change of light is one to fixed colours alone. It tells nothing new, so it can wait. */
enum stroke_choice { STROKES_ALL, STROKES_BUT_LIGHT };

/*
 * Finds the strokes that turn the cells `shown` into the canvas's. False if there are too many, or
 * if a wide character has moved: its halves are safe only from left to right.
 */
bool strokes_plan(struct strokes *strokes, const struct cell *shown, const struct canvas *canvas,
                  enum stroke_choice choice);

#endif
