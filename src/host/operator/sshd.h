/* An sshd of the host's own. */
#ifndef HOST_OPERATOR_SSHD_H
#define HOST_OPERATOR_SSHD_H

#include "game/buffer.h"

#include <sys/types.h>

struct sshd_setup {
    const char *folder;  /* the host's, from the root */
    const char *program; /* what a visit runs, likewise */
    const char *user;
    const char *address;
    int32_t port;
};

/* Appends its configuration. False when a path or the address could not stand in it. */
bool sshd_configure(const struct sshd_setup *setup, struct buffer *out, struct game_error *error);

/* Makes the host key if it is missing, starts sshd and waits until it listens. -1 on an error. */
pid_t sshd_start(const struct sshd_setup *setup, struct game_error *error);

/* Whether it still runs. Collects whatever of it has ended. */
bool sshd_is_running(pid_t server);

/* Stops it listening. The connections stay. */
void sshd_stop(pid_t server);

/* Then gives those a moment to end by themselves, and ends the rest. */
void sshd_hang_up(void);

/* Whether an sshd of this user could give its visitors terminals. */
bool sshd_can_give_terminals(void);

#endif
