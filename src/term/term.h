/* The full-screen front end: the interface of src/ui on a real terminal. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "ui/app.h"

/*
 * Creates the app from these arguments, runs it, restores the terminal and prints its farewell.
 * SIGHUP, SIGINT, SIGTERM and SIGUSR1 all save and return, even when the terminal hangs.
 * Returns NULL then. Without a usable terminal it touches nothing, and returns why, in English.
 */
const char *term_run(const struct app_options *options, struct store *store,
                     const struct game_screen *const *screens);

#endif
