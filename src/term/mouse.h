/*
 * The mouse as curses events. Curses' own decoder loses clicks that come in a burst, so reports are
 * decoded by ours and handed to it one at a time.
 */
#ifndef TERM_MOUSE_H
#define TERM_MOUSE_H

#include "ui/input/input.h"

/* Presses, then drags as well, in the SGR encoding, which has no last column. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"

/* Sets curses' mouse mask. False when that leaves no mouse: it is unwanted, or there is none. */
bool mouse_listen(bool wanted);

/* Queues a press, drag, release or wheel turn as a curses mouse event. */
bool mouse_post(const struct input *report);

/* Takes the event just posted from curses: KEY_MOUSE, then getmouse. */
bool mouse_take(struct input *input);

#endif
