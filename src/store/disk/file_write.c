#include "store/disk/file.h"

#include "game/memory.h"
#include "store/disk/system_error.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FOLDER_MODE = 0700, FILE_MODE = 0666, LINK_DEPTH = 8 };

static const char *with_suffix(const char *path, const char *suffix, struct buffer *out)
{
    buffer_clear(out);
    buffer_format(out, "%s%s", path, suffix);
    return out->bytes;
}

const char *file_copy_path(const char *path, struct buffer *copy)
{
    return with_suffix(path, FILE_COPY_SUFFIX, copy);
}

bool file_make_parents(const char *path, struct game_error *error)
{
    char *folder = memory_copy_text(path);
    bool ok = true;
    char *slash = strchr(folder + (folder[0] == '/'), '/');
    for (; ok && slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!file_exists(folder) && mkdir(folder, FOLDER_MODE) != 0 && errno != EEXIST) {
            ok = system_fail(error, folder);
        }
        *slash = '/';
    }
    free(folder);
    return ok;
}

static bool write_all(int descriptor, const struct buffer *bytes)
{
    for (size_t done = 0; done < bytes->length;) {
        const ssize_t size = write(descriptor, bytes->bytes + done, bytes->length - done);
        if (size < 0 && errno != EINTR) {
            return false;
        }
        done += size < 0 ? 0 : (size_t)size;
    }
    return true;
}

/* Errors name `path`, the file that the player knows. */
static bool write_temporary(const char *path, const char *temporary, const struct buffer *bytes,
                            struct game_error *error)
{
    unlink(temporary);
    const int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);
    if (descriptor < 0) {
        return system_fail(error, path);
    }
    struct stat old;
    if (stat(path, &old) == 0 && S_ISREG(old.st_mode)) {
        fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    if (!write_all(descriptor, bytes) || fsync(descriptor) != 0) {
        system_fail(error, path);
        close(descriptor);
        return false;
    }
    return close(descriptor) == 0 || system_fail(error, path);
}

/* A second name, so that the first is never missing. A disk without links keeps no copies. */
static void link_copy(const char *path, const char *target)
{
    struct buffer copy = {0};
    if (file_exists(path)) {
        unlink(file_copy_path(path, &copy));
        const int ignored = link(target, copy.bytes);
        (void)ignored;
    }
    buffer_free(&copy);
}

/* A rename reaches the disk with its folder. Not every file system can be asked to do that. */
static bool sync_folder(const char *path, struct game_error *error)
{
    struct buffer folder = {0};
    buffer_format(&folder, "%.*s.", (int)(file_name(path) - path), path);
    const int descriptor = open(folder.bytes, O_RDONLY | O_CLOEXEC);
    buffer_free(&folder);
    if (descriptor < 0) {
        return true;
    }
    const bool ok = fsync(descriptor) == 0 || errno == EINVAL || system_fail(error, path);
    close(descriptor);
    return ok;
}

/* Where symbolic links lead, also to a file that is yet to be made. A rename would replace them. */
static const char *follow_links(const char *path, struct buffer *target)
{
    char link_text[PATH_MAX];
    buffer_add(target, path);
    for (int32_t depth = 0; depth < LINK_DEPTH; depth++) {
        const ssize_t length = readlink(target->bytes, link_text, sizeof link_text);
        if (length <= 0) {
            break;
        }
        target->length =
            link_text[0] == '/' ? 0 : (size_t)(file_name(target->bytes) - target->bytes);
        buffer_add_bytes(target, link_text, (size_t)length);
    }
    return target->bytes;
}

bool file_write(const char *path, const struct buffer *bytes, bool keep_copy,
                struct game_error *error)
{
    if (bytes->length > INI_FILE_LIMIT) { /* it could never be read again */
        errno = EFBIG;
        return system_fail(error, path);
    }
    struct buffer target = {0};
    struct buffer temporary = {0};
    with_suffix(follow_links(path, &target), ".tmp", &temporary);
    bool ok =
        file_make_parents(path, error) && write_temporary(path, temporary.bytes, bytes, error);
    if (ok && keep_copy) {
        link_copy(path, target.bytes);
    }
    ok = ok && (rename(temporary.bytes, target.bytes) == 0 || system_fail(error, path));
    if (!ok) {
        unlink(temporary.bytes);
    }
    ok = ok && sync_folder(target.bytes, error);
    buffer_free(&temporary);
    buffer_free(&target);
    return ok;
}

bool file_begin_growing(struct growing_file *file, const char *path, struct game_error *error)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);
    if (descriptor < 0) {
        return system_fail(error, path);
    }
    *file = (struct growing_file){memory_copy_text(path), descriptor, .is_new = true};
    return true;
}

bool file_append(struct growing_file *file, const struct buffer *bytes, struct game_error *error)
{
    file->is_unsynced = true;
    return write_all(file->descriptor, bytes) || system_fail(error, file->path);
}

bool file_sync(struct growing_file *file, struct game_error *error)
{
    if (!file->is_unsynced) {
        return true;
    }
    const bool ok = (fsync(file->descriptor) == 0 || system_fail(error, file->path)) &&
                    (!file->is_new || sync_folder(file->path, error));
    file->is_new = false;
    file->is_unsynced = false;
    return ok;
}

void file_stop_growing(struct growing_file *file)
{
    if (file->path != NULL) {
        close(file->descriptor);
    }
    free(file->path);
    *file = (struct growing_file){0};
}

bool file_retire(const char *path, struct game_error *error)
{
    struct buffer copy = {0};
    const bool ok = !file_exists(path) || rename(path, file_copy_path(path, &copy)) == 0 ||
                    system_fail(error, path);
    buffer_free(&copy);
    return ok;
}

static bool remove_one(const char *path, struct game_error *error)
{
    return !file_exists(path) || unlink(path) == 0 || system_fail(error, path);
}

bool file_remove(const char *path, struct game_error *error)
{
    struct buffer copy = {0};
    const bool ok = remove_one(file_copy_path(path, &copy), error) && remove_one(path, error);
    buffer_free(&copy);
    return ok;
}

static const char *free_name(const char *path, struct buffer *name)
{
    int32_t number = 1;
    do {
        buffer_clear(name);
        buffer_format(name, "%s.aside-%d", path, number++);
    } while (file_exists(name->bytes));
    return name->bytes;
}

bool file_set_aside(const char *path, const struct buffer *replacement, struct game_error *error)
{
    struct buffer aside = {0};
    free_name(path, &aside);
    /* A link keeps the name in use throughout, so a crash never leaves it missing. */
    const bool ok = ((replacement != NULL && link(path, aside.bytes) == 0) ||
                     rename(path, aside.bytes) == 0 || system_fail(error, path)) &&
                    (replacement == NULL || file_write(path, replacement, false, error));
    buffer_free(&aside);
    return ok;
}
