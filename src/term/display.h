/*
 * Curses, writing into a spool instead of to the terminal. That way we know what each frame
 * costs, can shorten it, and are never blocked inside the library when the line hangs.
 */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "ui/draw/canvas.h"

struct display;

/*
 * Starts curses for TERM, or the nearest type known here. NULL if it cannot address the cursor.
 * `wants_colour` overrides NO_COLOR.
 */
struct display *display_open(bool wants_colour);

/* Ends curses. The terminal itself is restored by tty_leave. */
void display_close(struct display *display);

/* The colours to use, which is none under NO_COLOR. */
enum depth display_depth(const struct display *display);

/* The bytes that take the screen over, and those that give it back with every mode undone. */
const char *display_enter_bytes(const struct display *display);
const char *display_leave_bytes(const struct display *display);

/* Makes the next frame start from a cleared screen of this size. */
void display_reset(struct display *display, struct point size);

/*
 * Appends the bytes that turn the last frame into this one. Changes of light stop once `out` holds
 * `budget` bytes, and the result is then false: paint again for the rest. Nothing else ever waits.
 */
bool display_paint(struct display *display, const struct canvas *canvas, size_t budget,
                   struct buffer *out);

/* Appends the bytes that turn mouse reports on or off. False if there will be none. */
bool display_set_mouse(struct display *display, bool wanted, struct buffer *out);

#endif
