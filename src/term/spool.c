/* O_ASYNC and SIGIO are on every Unix, but not in POSIX. */
#undef _XOPEN_SOURCE
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif

#include "term/spool.h"

#include "game/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* So large a block gets fresh pages, which cost nothing until they are used. */
enum { LEAST_ROOM = 1024 * 1024 };

/* Shared with the handler, and touched elsewhere only while it is held off. */
static int read_end;
static char *kept;
static size_t capacity;
static size_t length;

static struct sigaction earlier;

static void drain(void)
{
    char lost[BUFSIZ];
    /* A pipe gives all that it holds at once, and whatever comes later brings another signal. */
    const ssize_t count = length < capacity ? read(read_end, kept + length, capacity - length) : 0;
    length += count > 0 ? (size_t)count : 0;
    while (length == capacity && read(read_end, lost, sizeof lost) > 0) {
    }
}

static void on_bytes(int number)
{
    const int cause = errno;
    (void)number;
    drain();
    errno = cause;
}

static void mask_handler(int how)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGIO);
    sigprocmask(how, &signals, NULL);
}

FILE *spool_open(void)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return NULL;
    }
    FILE *stream = fdopen(ends[1], "w");
    if (stream == NULL) {
        close(ends[0]);
        close(ends[1]);
        return NULL;
    }
    read_end = ends[0];
    struct sigaction action = {.sa_handler = on_bytes, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGIO, &action, &earlier);
    mask_handler(SIG_UNBLOCK);
    fcntl(read_end, F_SETOWN, getpid());
    fcntl(read_end, F_SETFL, O_NONBLOCK | O_ASYNC);
    return stream;
}

void spool_close(FILE *stream)
{
    fcntl(read_end, F_SETFL, O_NONBLOCK);
    fclose(stream);
    free(kept);
    kept = NULL;
    capacity = 0;
    length = 0;
    close(read_end);
    sigaction(SIGIO, &earlier, NULL);
}

void spool_reserve(size_t size)
{
    mask_handler(SIG_BLOCK);
    drain();
    kept = memory_reserve(kept, &capacity, size > LEAST_ROOM ? size : LEAST_ROOM, 1);
    length = 0;
    mask_handler(SIG_UNBLOCK);
}

void spool_take(struct buffer *out)
{
    mask_handler(SIG_BLOCK);
    drain();
    buffer_clear(out);
    if (length > 0) {
        buffer_add_bytes(out, kept, length);
    }
    length = 0;
    mask_handler(SIG_UNBLOCK);
}
