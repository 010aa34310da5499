/*
 * A thread that ends a visit which has passed a limit, or which another process dismisses. It asks
 * as SIGTERM does, so the game is saved.
 */
#ifndef HOST_WARDEN_H
#define HOST_WARDEN_H

#include "host/config.h"

#include <sys/types.h>

enum { WARDEN_GRACE_SECONDS = 4 }; /* for saving; then the process just ends */

enum dismissal {
    DISMISSAL_NONE,
    DISMISSAL_BANNED,
    DISMISSAL_CLOSING,
    DISMISSAL_REMOVAL, /* of the player's files, in another visit */
    DISMISSAL_IDLE,
    DISMISSAL_PROCESSOR,
    DISMISSAL_DISK,
    DISMISSAL_COUNT,
};

/* Starts it, before any other thread. `config` is borrowed for good. */
bool warden_start(const struct host_config *config, struct game_error *error);

/* Says that the visitor is not idle. */
void warden_note_input(void);

/* Has the limit of disk hold for a folder from now on. False when it is passed already. */
bool warden_mind_folder(const char *folder);

/* While the full screen is up, the reason waits for warden_finish. */
void warden_note_screen(bool is_up);

/* Ends the visit of another process. */
void warden_dismiss(pid_t process, enum dismissal reason);

/* Says why a visit may not begin. Returns an exit status. */
int warden_refuse(enum dismissal reason);

/* Says why the visit was ended, if it was. Returns the status to exit with. */
int warden_finish(int status);

#endif
