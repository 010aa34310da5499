#include "host/data/accounts/archive.h"

#include "store/disk/file.h"
#include "store/disk/system_error.h"
#include "store/disk/tar.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static const char zeros[2 * TAR_BLOCK_SIZE]; /* which end an archive */

static void write_header(enum tar_type type, const char *name, size_t size, time_t time, FILE *out)
{
    struct tar_header header = {.owner = "0000000", .group = "0000000", .type = (char)type};
    memcpy(header.mode, type == TAR_FOLDER ? "0000700" : "0000600", sizeof header.mode);
    memcpy(header.name, name, strnlen(name, sizeof header.name));
    memcpy(header.magic, "ustar\00000", sizeof header.magic);
    snprintf(header.size, sizeof header.size, "%011o", (unsigned)size);
    snprintf(header.time, sizeof header.time, "%011o", (unsigned)time);
    snprintf(header.checksum, sizeof header.checksum, "%06o", tar_checksum(header));
    fwrite(&header, sizeof header, 1, out);
}

static void write_member(enum tar_type type, const char *name, const struct buffer *bytes,
                         time_t time, FILE *out)
{
    write_header(type, name, bytes->length, time, out);
    fwrite(buffer_text(bytes), 1, bytes->length, out);
    fwrite(zeros, 1, tar_padding(bytes->length), out);
}

/* A long name goes ahead of its file, in a record that starts with its own length. */
static void write_long_name(const char *name, time_t time, FILE *out)
{
    struct buffer record = {0};
    buffer_format(&record, "%zu path=%s\n", sizeof "123 path=" + strlen(name), name);
    write_member(TAR_LONG_NAME, "name", &record, time, out);
    buffer_free(&record);
}

/* A file that has gone since it was listed, as a finished game's save does, is passed over. */
static bool write_file(const char *path, size_t top_length, const struct stat *status, FILE *out,
                       struct game_error *error)
{
    if (!S_ISREG(status->st_mode) || file_has_suffix(path, ".lock") ||
        file_has_suffix(path, ".tmp")) {
        return true;
    }
    struct buffer bytes = {0};
    struct buffer name = {0};
    buffer_format(&name, TAR_TOP "%s", path + top_length);
    const bool is_read = file_read(path, &bytes, error);
    if (is_read && name.length > sizeof((struct tar_header *)0)->name) {
        write_long_name(name.bytes, status->st_mtime, out);
    }
    if (is_read) {
        write_member(TAR_FILE, name.bytes, &bytes, status->st_mtime, out);
    }
    buffer_free(&name);
    buffer_free(&bytes);
    return is_read || error->fault == GAME_FAULT_MISSING;
}

static bool write_folder(const char *folder, size_t top_length, FILE *out, struct game_error *error)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    bool ok = count >= 0 || errno == ENOENT || system_fail(error, folder);
    for (int i = 0; i < count; i++) {
        struct stat status;
        struct buffer path = {0};
        buffer_format(&path, "%s/%s", folder, entries[i]->d_name);
        if (ok && entries[i]->d_name[0] != '.' && lstat(path.bytes, &status) == 0) {
            ok = S_ISDIR(status.st_mode) ? write_folder(path.bytes, top_length, out, error)
                                         : write_file(path.bytes, top_length, &status, out, error);
        }
        buffer_free(&path);
        free(entries[i]);
    }
    free((void *)entries);
    return ok;
}

bool archive_write(const char *folder, FILE *out, struct game_error *error)
{
    write_header(TAR_FOLDER, TAR_TOP, 0, time(NULL), out);
    if (!write_folder(folder, strlen(folder) + 1, out, error)) {
        return false;
    }
    fwrite(zeros, sizeof zeros, 1, out);
    return (fflush(out) == 0 && !ferror(out)) || system_fail(error, "stdout");
}
