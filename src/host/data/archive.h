/* A player's files, to take home. */
#ifndef HOST_DATA_ARCHIVE_H
#define HOST_DATA_ARCHIVE_H

#include "game/error.h"

#include <stdio.h>

#define ARCHIVE_FOLDER "troika-data"

/* Writes a data directory as a tar archive that unpacks to ARCHIVE_FOLDER, for --data-dir. */
bool archive_write(const char *folder, FILE *out, struct game_error *error);

#endif
