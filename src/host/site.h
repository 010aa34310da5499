/*
 * A host's folder. What sshd reads is the operator's, and visitors' processes write only in data/.
 *
 *     host.ini             the name, the greeting and the limits
 *     ssh/                 the host key and sshd's configuration
 *     data/host.db         players, results and shared levels
 *     data/players/ID/     an ordinary data directory
 *     data/seats           the locks that count visitors
 */
#ifndef HOST_SITE_H
#define HOST_SITE_H

#include "host/config.h"

#include <sys/types.h>

#define SITE_CONFIG "host.ini"
#define SITE_SSH "ssh"
#define SITE_DATA "data"

/* Replaces `path` with that of something in a host's folder, and returns its text. */
const char *site_path(const char *folder, const char *name, struct buffer *path);

/* Makes the folder, host.ini and data/, where they are missing. */
bool site_make(const char *folder, struct game_error *error);

/* For root: gives data/ to the visitors' account, and lets that reach it. */
bool site_hand_over(const char *folder, uid_t user, gid_t group, struct game_error *error);

/* Makes root another account, for good. Anyone else stays who they are. */
bool site_become(uid_t user, gid_t group);

/* Reads host.ini, unless `config` is NULL, and moves into data/. Root becomes the owner of that. */
bool site_enter(const char *folder, struct host_config *config, struct game_error *error);

#endif
