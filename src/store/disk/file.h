/* Whole files, read within a limit and replaced in one step. */
#ifndef STORE_DISK_FILE_H
#define STORE_DISK_FILE_H

#include "game/rules.h"

#define FILE_COPY_SUFFIX ".bak" /* of a file's last good copy */

/*
 * Replaces `bytes` with a file, a pipe or a device, up to the limit of a text file. The fault of
 * an error is GAME_FAULT_MISSING when there is no such file.
 */
bool file_read(const char *path, struct buffer *bytes, struct game_error *error);

/* Appends what an open file holds beyond what has been read from it. */
bool file_read_on(int descriptor, const char *path, struct buffer *bytes, struct game_error *error);

/* What file_read read, for a parser. It borrows both. */
struct game_source file_source(const char *path, const struct buffer *bytes);

/* Whether a path ends like this, in any letter case. */
bool file_has_suffix(const char *path, const char *suffix);

/* What follows the last slash of a path. */
const char *file_name(const char *path);

/* Whether there is anything of this name. */
bool file_exists(const char *path);

/* Makes the folder that holds `path`, and those above it. */
bool file_make_parents(const char *path, struct game_error *error);

/*
 * Replaces a file so that a crash at any moment leaves the old one or the new one, whole. Its
 * mode stays, and so does a symbolic link to it. With `keep_copy` the old one becomes the last good
 * copy. The caller holds a lock that covers it.
 */
bool file_write(const char *path, const struct buffer *bytes, bool keep_copy,
                struct game_error *error);

/* Replaces `copy` with the path of a file's last good copy, and returns its text. */
const char *file_copy_path(const char *path, struct buffer *copy);

/* Makes a file, if there is one, its own last good copy. */
bool file_retire(const char *path, struct game_error *error);

/* Removes a file and its last good copy. */
bool file_remove(const char *path, struct game_error *error);

/* Moves a file to a free name, PATH.aside-N, and puts any `replacement` in its place. */
bool file_set_aside(const char *path, const struct buffer *replacement, struct game_error *error);

/* A file that grows at its end. `{0}` is closed. */
struct growing_file {
    char *path;
    int descriptor;
    bool is_new; /* its name has not reached the disk yet */
    bool is_unsynced;
};

/* Starts a file, whose name must be free. */
bool file_begin_growing(struct growing_file *file, const char *path, struct game_error *error);

/* Appends bytes. They outlive the process from then on, and a power cut after file_sync. */
bool file_append(struct growing_file *file, const struct buffer *bytes, struct game_error *error);

/* Waits until what was appended is on the disk. */
bool file_sync(struct growing_file *file, struct game_error *error);

/* Closes it, if it is open. */
void file_stop_growing(struct growing_file *file);

#endif
