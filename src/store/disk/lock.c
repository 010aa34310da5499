#include "store/disk/lock.h"

#include "store/disk/file.h"
#include "store/disk/system_error.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

enum { LOCK_MODE = 0600, RETRY_MS = 5, PATIENCE_MS = 8000 };

/* The kernel gives a lock to a whole process, so its threads take turns at a folder by this. */
static pthread_mutex_t folder_turn = PTHREAD_MUTEX_INITIALIZER;

/* Tells who is in the way. The number comes from the kernel, never from a file. */
static enum lock_answer attempt(struct lock *lock, const char *path, pid_t *holder)
{
    if (lock->is_held) {
        return LOCK_TAKEN;
    }
    struct game_error ignored;
    file_make_parents(path, &ignored);
    const int descriptor = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, LOCK_MODE);
    if (descriptor < 0) {
        return LOCK_IMPOSSIBLE;
    }
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(descriptor, F_SETLK, &whole) == 0) {
        *lock = (struct lock){true, descriptor};
        return LOCK_TAKEN;
    }
    const bool is_busy = errno == EAGAIN || errno == EACCES;
    const bool is_known = fcntl(descriptor, F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
    *holder = is_known ? whole.l_pid : 0;
    close(descriptor);
    return is_busy ? LOCK_BUSY : LOCK_IMPOSSIBLE;
}

enum lock_answer lock_try(struct lock *lock, const char *path)
{
    pid_t holder = 0;
    return attempt(lock, path, &holder);
}

static bool wait_for(struct lock *lock, const char *path, bool evicts, struct game_error *error)
{
    pid_t asked = 0;
    for (int32_t waited = 0; waited < PATIENCE_MS; waited += RETRY_MS) {
        pid_t holder = 0;
        if (attempt(lock, path, &holder) != LOCK_BUSY) {
            return true;
        }
        /* A holder on another machine or in another container has no positive number here. */
        if (evicts && holder > 0 && holder != asked) {
            kill(holder, SIGTERM);
            kill(holder, SIGCONT); /* it may be suspended */
            asked = holder;
        }
        poll(NULL, 0, RETRY_MS);
    }
    game_fail(error, (struct game_position){path, 0, 0},
              "another copy of Troika holds this lock and does not let go");
    error->fault = GAME_FAULT_SYSTEM;
    return false;
}

bool lock_take_over(struct lock *lock, const char *path, struct game_error *error)
{
    return wait_for(lock, path, true, error);
}

bool lock_folder(struct lock *lock, const char *folder, struct game_error *error)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/" LOCK_OF_FOLDER, folder);
    pthread_mutex_lock(&folder_turn);
    const bool ok = wait_for(lock, path.bytes, false, error);
    lock->has_turn = true;
    buffer_free(&path);
    return ok;
}

void lock_release(struct lock *lock)
{
    if (lock->is_held) {
        close(lock->descriptor);
    }
    if (lock->has_turn) {
        pthread_mutex_unlock(&folder_turn);
    }
    *lock = (struct lock){0};
}

bool lock_is_usable(const char *path, struct game_error *error)
{
    /* Closing any descriptor of a file drops the process's lock on it, so this takes its turn. */
    pthread_mutex_lock(&folder_turn);
    const int descriptor = open(path, O_RDWR | O_NOFOLLOW | O_CLOEXEC);
    const bool is_usable =
        descriptor >= 0 || errno == ENOENT || errno == ENOTDIR || system_fail(error, path);
    if (descriptor >= 0) {
        close(descriptor);
    }
    pthread_mutex_unlock(&folder_turn);
    return is_usable;
}
