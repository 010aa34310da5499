#include "store/disk/file.h"

#include "game/memory.h"
#include "store/disk/system_error.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LEAST_ROOM = 1024, MEBIBYTE = 1024 * 1024, WRITER_WAIT_MS = 500 };

static bool fail_too_large(const char *path, struct game_error *error)
{
    return game_fail(error, (struct game_position){path, 0, 0},
                     "the file is larger than the limit of %d MiB", INI_FILE_LIMIT / MEBIBYTE);
}

/* Reads straight into the buffer's room. Returns what `read` does. */
static ssize_t read_more(int descriptor, struct buffer *bytes)
{
    bytes->bytes = memory_reserve(bytes->bytes, &bytes->capacity, bytes->length + LEAST_ROOM, 1);
    const ssize_t size =
        read(descriptor, bytes->bytes + bytes->length, bytes->capacity - bytes->length - 1);
    bytes->length += size < 0 ? 0 : (size_t)size;
    bytes->bytes[bytes->length] = '\0';
    return size;
}

bool file_read_on(int descriptor, const char *path, struct buffer *bytes, struct game_error *error)
{
    ssize_t size = 0;
    while ((size = read_more(descriptor, bytes)) != 0) {
        if (size < 0 && errno != EINTR) {
            return system_fail(error, path);
        }
        if (bytes->length > INI_FILE_LIMIT) {
            return fail_too_large(path, error);
        }
    }
    return true;
}

/* A writer may take its time once it is there, but one that never comes is not waited for. */
static bool read_stream(int descriptor, const char *path, struct buffer *bytes,
                        struct game_error *error)
{
    struct pollfd wanted = {descriptor, POLLIN, 0};
    const bool is_silent = poll(&wanted, 1, WRITER_WAIT_MS) == 0;
    fcntl(descriptor, F_SETFL, 0);
    if (!file_read_on(descriptor, path, bytes, error)) {
        return false;
    }
    if (is_silent && bytes->length == 0) {
        return game_fail(error, (struct game_position){path, 0, 0},
                         "nothing is writing to this pipe");
    }
    return true;
}

static bool read_descriptor(int descriptor, const char *path, struct buffer *bytes,
                            struct game_error *error)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0) {
        return system_fail(error, path);
    }
    if (S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return system_fail(error, path);
    }
    if (!S_ISREG(status.st_mode)) {
        return read_stream(descriptor, path, bytes, error);
    }
    if (status.st_size > INI_FILE_LIMIT) {
        return fail_too_large(path, error);
    }
    /* Growing by halves would copy a large file several times. */
    bytes->bytes =
        memory_reserve(bytes->bytes, &bytes->capacity, (size_t)status.st_size + LEAST_ROOM, 1);
    return file_read_on(descriptor, path, bytes, error);
}

bool file_read(const char *path, struct buffer *bytes, struct game_error *error)
{
    buffer_clear(bytes);
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        return system_fail(error, path);
    }
    const bool ok = read_descriptor(descriptor, path, bytes, error);
    close(descriptor);
    return ok;
}

struct game_source file_source(const char *path, const struct buffer *bytes)
{
    return (struct game_source){path, buffer_text(bytes), bytes->length};
}

bool file_has_suffix(const char *path, const char *suffix)
{
    const size_t length = strlen(path);
    return length >= strlen(suffix) && strcasecmp(path + length - strlen(suffix), suffix) == 0;
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

bool file_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}
