/* A real troika-host in the sandbox. Nothing here needs cmocka, so the benchmark uses it too. */
#ifndef HOST_SANDPIT_H
#define HOST_SANDPIT_H

#include "support/pty.h"
#include "support/sandbox.h"

/* In a shell: a visit with the key that follows, and the operator's command that follows. */
#define AS "\"$SANDBOX/as\" "
#define OPERATOR "\"$TROIKA_HOST\" --dir \"$HOST_DIR\" "

/* A level of Cards to read off the screen: the score goes 111, 222, 333, and nobody dies. */
#define SANDPIT_DRILL                                                                              \
    "[cards]\nname = Drill\nhealth = 5000\npoints_per_move = 111\npoints_per_level = 9999\n"       \
    "[board]\n+1 -2 +3\n+14 @ +16\n-7 +8 -9\n"

/* Renews the sandbox, with a host that is visited without sshd. */
void sandpit_prepare(void);

/* The same behind its sshd. Returns the terminal of `serve`, or NULL if that did not start. */
struct pty *sandpit_serve(void);

/* Serves the host's folder as it is. */
struct pty *sandpit_reopen(void);

/* Stops that, and releases the terminal. False unless it ended well. */
bool sandpit_close(struct pty *server);

/* Replaces host.ini with these lines under [limits]. */
void sandpit_limit(const char *lines);

/* The path of a file in the host's folder. Valid until the next call. */
const char *sandpit_path(const char *name);

/* Starts a visit on a terminal. The shell reads `key_and_words`. */
struct pty *sandpit_visit(const char *key_and_words, struct pty_setup setup);

/* Lists the processes that hold this host's seats, and returns how many there are. */
size_t sandpit_visitors(pid_t *processes, size_t most);

#endif
