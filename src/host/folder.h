/* Weighing a player's folder, and making room in it. */
#ifndef HOST_FOLDER_H
#define HOST_FOLDER_H

#include <stdint.h>

/* The bytes in its files, at any depth. */
int64_t folder_size(const char *folder);

/* Removes unfinished games, replays and levels. Settings, records and inheritances stay. */
void folder_clear(const char *folder);

#endif
