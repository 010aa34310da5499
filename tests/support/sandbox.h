/* A temporary directory for the real program's files, and shell commands to run on it. */
#ifndef SUPPORT_SANDBOX_H
#define SUPPORT_SANDBOX_H

#include "game/buffer.h"

/* Makes an empty one in place of the last, and names it in the variable SANDBOX. */
const char *sandbox_renew(void);

/* Its path. It is removed at exit. */
const char *sandbox_path(void);

/*
 * Until the next sandbox, programs end without a check for leaks. That check stops its process, and
 * waits for ever if the SIGCONT of a takeover or a dismissal cancels the stop.
 */
void sandbox_expect_takeover(void);

/* Writes a file in it. */
void sandbox_write(const char *name, const char *text);

/* Runs a shell command. Returns its output, valid until the next call, or NULL if it failed. */
const char *sandbox_run(const char *format, ...) GAME_PRINTF(1, 2);

/* Removes any scratch folder with all that is in it. */
bool sandbox_remove_tree(const char *folder);

#endif
