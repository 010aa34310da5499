#include "term/spool.h"

#include "game/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

/* So large a block gets fresh pages, which cost nothing until they are used. */
enum { LEAST_ROOM = 1024 * 1024 };

/* In microseconds. A first wait shorter than the kernel's tick would be dear to set. */
enum { FIRST_WAIT = 5000, LATER_WAIT = 1000 };

/* These are the handler's while `is_attended`, and at no other time. */
static int read_end;
static char *kept;
static size_t capacity;
static size_t length;

static _Atomic bool is_attended;
static pthread_t writer;
static struct sigaction earlier;

static void drain(void)
{
    char lost[BUFSIZ];
    /* A pipe gives all that it holds at once. */
    const ssize_t count = length < capacity ? read(read_end, kept + length, capacity - length) : 0;
    length += count > 0 ? (size_t)count : 0;
    while (length == capacity && read(read_end, lost, sizeof lost) > 0) {
    }
}

static void on_timer(int number)
{
    const int cause = errno;
    (void)number;
    if (is_attended && pthread_equal(pthread_self(), writer)) {
        drain();
    }
    errno = cause;
}

static void set_attended(bool wanted)
{
    const struct itimerval timer = {.it_value.tv_usec = wanted ? FIRST_WAIT : 0,
                                    .it_interval.tv_usec = LATER_WAIT};
    if (is_attended != wanted) {
        is_attended = wanted;
        setitimer(ITIMER_REAL, &timer, NULL);
    }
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
    writer = pthread_self();
    read_end = ends[0];
    fcntl(read_end, F_SETFL, O_NONBLOCK);
    struct sigaction action = {.sa_handler = on_timer, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, &earlier);
    sigset_t timer;
    sigemptyset(&timer);
    sigaddset(&timer, SIGALRM);
    sigprocmask(SIG_UNBLOCK, &timer, NULL);
    return stream;
}

void spool_close(FILE *stream)
{
    set_attended(false);
    fclose(stream);
    free(kept);
    kept = NULL;
    capacity = 0;
    length = 0;
    close(read_end);
    sigaction(SIGALRM, &earlier, NULL);
}

void spool_attend(void)
{
    set_attended(true);
}

void spool_reserve(size_t size)
{
    set_attended(false);
    drain();
    kept = memory_reserve(kept, &capacity, size > LEAST_ROOM ? size : LEAST_ROOM, 1);
    length = 0;
}

void spool_take(struct buffer *out)
{
    set_attended(false);
    drain();
    buffer_clear(out);
    if (length > 0) {
        buffer_add_bytes(out, kept, length);
    }
    length = 0;
}
