/* The tar archive in which a host hands out a player's files, and its unpacking. */
#ifndef STORE_DISK_TAR_H
#define STORE_DISK_TAR_H

#include "game/buffer.h"

#define TAR_TOP "troika-data/" /* the first member, and the start of every other's name */

enum { TAR_BLOCK_SIZE = 512 };

enum tar_type { TAR_FILE = '0', TAR_FOLDER = '5', TAR_LONG_NAME = 'x' };

/* POSIX's ustar. Numbers are octal text. */
struct tar_header {
    char name[100];
    char mode[8];
    char owner[8];
    char group[8];
    char size[12];
    char time[12];
    char checksum[8];
    char type;
    char link[100];
    char magic[8];
    char owner_names[80];
    char prefix[167];
};

_Static_assert(sizeof(struct tar_header) == TAR_BLOCK_SIZE, "a header is one block");

/* What belongs in a header's checksum, whatever stands there. */
unsigned tar_checksum(struct tar_header header);

/* How many zeros fill the last block of a member. */
size_t tar_padding(size_t size);

/*
 * Whether a file is such an archive. If so, appends the path of its own folder: beside it, and
 * called after it and the time of its making.
 */
bool tar_find_folder(const char *path, struct buffer *folder);

/* Makes the folder, whole or not at all. One that exists is left alone: it holds later play. */
bool tar_unpack(const char *path, const char *folder, struct game_error *error);

#endif
