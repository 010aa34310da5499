/* The full-screen front end: the interface of src/ui on a real terminal. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "ui/app.h"

enum term_result {
    TERM_PLAYED,   /* until the player left, the line dropped or a signal asked; all is saved */
    TERM_NO_TTY,   /* standard input or output is not a terminal */
    TERM_TOO_DUMB, /* TERM is unset, or names a terminal that cannot move its cursor */
};

/*
 * Creates the app from these arguments, runs it, restores the terminal and prints its farewell.
 * SIGHUP, SIGINT, SIGTERM and SIGUSR1 all save and return, even when the terminal hangs.
 * Without a usable terminal it prints nothing, touches nothing and creates no app.
 */
enum term_result term_run(const struct app_options *options, struct store *store,
                          const struct game_screen *const *screens);

#endif
