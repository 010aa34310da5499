/* Work on files in bulk: weighing a player's folder, making room in it, copying. */
#ifndef HOST_FOLDER_H
#define HOST_FOLDER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The bytes in its files, at any depth. */
int64_t folder_size(const char *folder);

/* Removes unfinished games, replays and levels. Settings, records and inheritances stay. */
void folder_clear(const char *folder);

/* Copies a file of any size into another, and onto the disk. On a failure errno says why. */
bool folder_pour(const char *path, FILE *to);

#endif
