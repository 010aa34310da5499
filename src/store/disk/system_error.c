#include "store/disk/system_error.h"

#include "game/memory.h"

#include <errno.h>
#include <string.h>

/* strerror speaks the locale's language, and a server may have no locale for the player's. */
static const struct {
    int code;
    const char *cause;
} causes[] = {
    {ENOENT, GAME_TEXT("there is no such file or directory")},
    {ENOTDIR, GAME_TEXT("a part of this path is not a directory")},
    {EISDIR, GAME_TEXT("this is a directory, not a file")},
    {EACCES, GAME_TEXT("permission is denied")},
    {EROFS, GAME_TEXT("the file system is read-only")},
    {ENOSPC, GAME_TEXT("the disk is full")},
    {EDQUOT, GAME_TEXT("the disk quota is used up")},
    {EFBIG, GAME_TEXT("the file would be larger than is allowed")},
    {EIO, GAME_TEXT("the disk reports an input/output error")},
};

bool system_fail(struct game_error *error, const char *path)
{
    const int code = errno;
    game_fail(error, (struct game_position){path, 0, 0}, "the system says: %s", strerror(code));
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        if (causes[i].code == code) {
            error->format = causes[i].cause;
            game_error_reword(error, error->format, error->cause);
        }
    }
    error->fault = code == ENOENT ? GAME_FAULT_MISSING : GAME_FAULT_SYSTEM;
    return false;
}
