/* Playing the real program on a pty, with its files in the sandbox. Whatever fails, fails the test.
 */
#ifndef TERM_PLAYER_H
#define TERM_PLAYER_H

#include "support/pty.h"
#include "support/sandbox.h"
#include "support/test.h"

/* In a shell: the program, with its files in the sandbox. */
#define TROIKA_COMMAND "\"$TROIKA\" --data-dir \"$SANDBOX/data\""

/*
 * A game of Cards made to be read off the screen. It starts with "+14" left of the player and "+16"
 * to the right, the score goes 111, 222, 333, and nobody dies.
 */
#define DRILL "cards --new --seed 1 --animation off --level \"$SANDBOX/drill.ini\""

/* Renews the sandbox, with drill.ini in it. */
void player_prepare(void);

/* Runs a shell command line on a pty, until player_finish. */
struct pty *player_shell(const char *command, struct pty_setup setup);

/* Runs the program with these arguments, which a shell expands, and waits for a text. */
struct pty *player_start(const char *arguments, struct pty_setup setup, const char *text);

/* Prepares, and starts DRILL. */
struct pty *player_drill(struct pty_setup setup);

/* Waits until the screen shows a text, and returns where. */
struct point player_see(struct pty *pty, const char *text);

/* Waits until it no longer does. */
void player_see_no(struct pty *pty, const char *text);

/* Types, and waits for a text. */
void player_type(struct pty *pty, const char *keys, const char *text);

/* Waits for a text and clicks on it. */
void player_click(struct pty *pty, const char *text);

/* Waits for an exit with status 0. */
void player_wait_for_exit(struct pty *pty);

/* Checks that the terminal is as a shell expects it. */
void player_check_restored(struct pty *pty);

/* Types q, checks both of those and releases the pty. */
void player_finish(struct pty *pty);

/* The protocol's state of the game that is saved in the sandbox. Valid until sandbox_run. */
const char *player_saved_state(const char *game);

#endif
