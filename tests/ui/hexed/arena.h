/* Small floors for the tests of Hexed's screen and words, with the numbers that they count on. */
#ifndef UI_HEXED_ARENA_H
#define UI_HEXED_ARENA_H

#include "game/hexed.h"
#include "ui/driver.h"
#include "ui/hexed/desk.h"

enum { ARENA_READING_MS = 800 }; /* a pause after which a question has been read */

/*
 * The text of a level whose first floor has these rows, with h, O and a awake on it, C a chest, M a
 * merchant and K a keeper. `keys` go into [hexed]. Good until the next call.
 */
const char *arena_level(const char *keys, const char *rows);

/* Starts that level on Hexed's screen. */
struct driver *arena_start(struct driver_setup setup, const char *keys, const char *rows);

/* The hero of the open game. */
struct hexed_view arena_hero(struct driver *driver);

/* Presses keys slowly enough that none counts as held. */
void arena_tap(struct driver *driver, const char *names);

/* The same with a pause to read after each, so that none is dropped after a surprise. */
void arena_think(struct driver *driver, const char *names);

/* Clicks a cell of the floor. */
void arena_click(struct driver *driver, struct point cell, enum mouse_button button);

/* The view of the open game. */
struct desk *arena_desk(struct driver *driver);

/* What one of Hexed's words says, and the answer to a question. Good until the next of either. */
const char *arena_say(void (*words)(const struct session *, struct buffer *),
                      const struct session *session);
const char *arena_ask(const struct session *session, const char *question);

/* The last of those texts. */
const char *arena_said(void);

#endif
