/* What the operating system said, in words that can be translated. */
#ifndef STORE_DISK_SYSTEM_ERROR_H
#define STORE_DISK_SYSTEM_ERROR_H

#include "game/error.h"

/* Fills `error` from errno, about `path`, and returns false. */
bool system_fail(struct game_error *error, const char *path);

#endif
