/* A screen for the toy game, so that the shared scenes are tested apart from any real one. */
#ifndef UI_TOY_SCREEN_H
#define UI_TOY_SCREEN_H

#include "ui/driver.h"

/* `r` rolls, `b` banks, `u` undoes and `n` saves a level; Roll is a button too. */
const struct game_screen *toy_screen(void);

/* Starts the toy from `setup`, with its default level among the player's own. */
struct driver *toy_start(struct driver_setup setup);

/* Starts it again on the same files. */
void toy_restart(struct driver *driver, struct driver_setup setup);

/* Rolls until the game is over, and waits for the dialog. */
void toy_finish(struct driver *driver);

/* How many moves the game in play has had. */
size_t toy_moves(struct driver *driver);

#endif
