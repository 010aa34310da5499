/* A player's files, to take home. */
#ifndef HOST_DATA_ACCOUNTS_ARCHIVE_H
#define HOST_DATA_ACCOUNTS_ARCHIVE_H

#include "game/error.h"

#include <stdio.h>

/* Writes a data directory as the archive of store/disk/tar.h. */
bool archive_write(const char *folder, FILE *out, struct game_error *error);

#endif
