/* Commands to the host in the sandbox. Whatever goes otherwise fails the test. */
#ifndef HOST_ASKING_H
#define HOST_ASKING_H

#include "host/sandpit.h"
#include "term/player.h"

/* Runs a shell command that must end with `status`. Returns both its outputs until the next. */
const char *ask(int status, const char *format, ...) GAME_PRINTF(2, 3);

/*
 * Writes, as a file in the sandbox, the moves of a game of Cards that lasts for
 * `stalling` moves and then is lost. Returns how many there are.
 */
int write_lost_game(const char *name, const char *level_id, uint32_t seed, int stalling);

/* How often `part` stands in `text`. */
int count_in(const char *text, const char *part);

/* Waits until the host has just so many visitors, and returns the process of one, or 0. */
pid_t wait_for_visitors(size_t count);

/* Waits until a visit has shown a text and ended, and releases it. */
void see_off(struct pty *visit, const char *text);

#endif
