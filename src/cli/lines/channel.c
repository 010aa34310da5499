#include "cli/lines/channel.h"

#include "game/ini.h"
#include "game/memory.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SKIP_LIMIT = 16 * INI_FILE_LIMIT, LINE_ROOM = INI_LINE_LIMIT + 1 };

static const int caught[] = {SIGHUP, SIGINT, SIGTERM, SIGPIPE};

struct channel {
    int input;
    int output;
    struct sigaction before[COUNT_OF(caught)];
    bool has_ended;
    size_t skipped; /* bytes of an overlong line so far; 0 outside one */
    size_t start;
    size_t end;
    char bytes[LINE_ROOM + 1];
};

/* The flag alone would miss a signal that comes just before poll, so it also writes to a pipe. */
static volatile sig_atomic_t is_signalled;
static int alarm_pipe[2] = {-1, -1};

static void on_signal(int number)
{
    const int saved = errno;
    if (!is_signalled) {
        is_signalled = number;
        const ssize_t ignored = write(alarm_pipe[1], "", 1);
        (void)ignored;
    }
    errno = saved;
}

int64_t channel_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

struct channel *channel_open(int input, int output)
{
    struct channel *channel = memory_allocate(1, sizeof *channel);
    channel->input = input;
    channel->output = output;
    is_signalled = 0;
    if (pipe(alarm_pipe) != 0) {
        alarm_pipe[0] = -1;
        alarm_pipe[1] = -1;
    }
    const struct sigaction action = {.sa_handler = on_signal};
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i], NULL, &channel->before[i]);
        const bool is_under_nohup = caught[i] == SIGHUP && channel->before[i].sa_handler == SIG_IGN;
        sigaction(caught[i], is_under_nohup ? NULL : &action, NULL);
    }
    return channel;
}

int channel_alarm(void)
{
    return alarm_pipe[0];
}

void channel_close(struct channel *channel)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i], &channel->before[i], NULL);
    }
    close(alarm_pipe[0]);
    close(alarm_pipe[1]);
    free(channel);
}

static enum channel_news wait_for(int descriptor, short events, int64_t deadline)
{
    struct pollfd wanted[] = {{descriptor, events, 0}, {alarm_pipe[0], POLLIN, 0}};
    const int64_t left = deadline - channel_now();
    if (left <= 0 && !is_signalled) {
        return CHANNEL_TIMEOUT;
    }
    const int ready =
        poll(wanted, COUNT_OF(wanted), left > INT_MAX ? -1 : (int)(left < 0 ? 0 : left));
    if (is_signalled || (ready < 0 && errno != EINTR)) {
        return CHANNEL_CLOSED;
    }
    return ready > 0 ? CHANNEL_READY : CHANNEL_TIMEOUT;
}

static void fill(struct channel *channel)
{
    channel->end -= channel->start;
    memmove(channel->bytes, channel->bytes + channel->start, channel->end);
    channel->start = 0;
    const ssize_t size =
        read(channel->input, channel->bytes + channel->end, LINE_ROOM - channel->end);
    channel->end += size > 0 ? (size_t)size : 0;
    channel->has_ended = size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN);
}

/* Looks at what has been read. CHANNEL_TIMEOUT when that is not enough. */
static enum channel_news take_line(struct channel *channel, const char **line)
{
    char *text = channel->bytes + channel->start;
    const size_t held = channel->end - channel->start;
    const char *newline = memchr(text, '\n', held);
    const size_t length = newline == NULL ? held : (size_t)(newline - text);
    const bool was_skipping = channel->skipped > 0;
    if (was_skipping || length > INI_LINE_LIMIT) {
        channel->start += length + (newline != NULL);
        channel->skipped = newline == NULL ? channel->skipped + length : 0;
        if (channel->skipped > SKIP_LIMIT) {
            return CHANNEL_ENDLESS;
        }
        if (!was_skipping) {
            return CHANNEL_OVERLONG;
        }
        return newline == NULL ? CHANNEL_TIMEOUT : take_line(channel, line);
    }
    if (newline == NULL && !(channel->has_ended && held > 0)) {
        return CHANNEL_TIMEOUT;
    }
    channel->start += length + (newline != NULL);
    text[length] = '\0';
    *line = text;
    return strlen(text) == length ? CHANNEL_READY : CHANNEL_BINARY;
}

enum channel_news channel_read(struct channel *channel, int64_t deadline, const char **line)
{
    while (!is_signalled) {
        const enum channel_news taken = take_line(channel, line);
        if (taken != CHANNEL_TIMEOUT) {
            return taken;
        }
        const enum channel_news waited =
            channel->has_ended ? CHANNEL_CLOSED : wait_for(channel->input, POLLIN, deadline);
        if (waited != CHANNEL_READY) {
            return waited;
        }
        fill(channel);
    }
    return CHANNEL_CLOSED;
}

enum channel_news channel_write(struct channel *channel, int64_t deadline,
                                const struct buffer *text, size_t *sent)
{
    while (*sent < text->length) {
        const enum channel_news waited = wait_for(channel->output, POLLOUT, deadline);
        if (waited != CHANNEL_READY) {
            return waited;
        }
        /* A pipe that is ready takes this much without blocking. */
        const size_t left = text->length - *sent;
        const ssize_t size =
            write(channel->output, text->bytes + *sent, left < PIPE_BUF ? left : PIPE_BUF);
        if (size < 0 && errno != EINTR && errno != EAGAIN) {
            /* EIO is how a terminal hangs up. */
            return errno == EPIPE || errno == EIO || errno == ECONNRESET ? CHANNEL_CLOSED
                                                                         : CHANNEL_FAILED;
        }
        *sent += size > 0 ? (size_t)size : 0;
    }
    return CHANNEL_READY;
}
