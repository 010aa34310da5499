#include "cli/bots/link.h"

#include "cli/lines/channel.h"
#include "game/ini.h"
#include "game/memory.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    SLICE_MS = 20,
    LONGEST_SLICE_MS = 200, /* any more was spent suspended, which is not the bot's doing */
    PARTING_MS = 1000,
    READ_SIZE = 4096,
    ERRORS_KEPT = 2048,
    PIPE_READS = 16, /* that empty a full pipe */
};

static void drop_front(struct buffer *text, size_t length)
{
    if (length > 0) {
        text->length -= length;
        memmove(text->bytes, text->bytes + length, text->length + 1);
    }
}

static void receive(int *descriptor, struct buffer *text)
{
    char bytes[READ_SIZE];
    const ssize_t size = read(*descriptor, bytes, sizeof bytes);
    if (size > 0) {
        buffer_add_bytes(text, bytes, (size_t)size);
    } else if (size == 0 || (errno != EINTR && errno != EAGAIN)) {
        process_close(descriptor);
    }
}

static void receive_errors(struct link *link)
{
    receive(&link->process.errors, &link->errors);
    if (link->errors.length > ERRORS_KEPT) {
        drop_front(&link->errors, link->errors.length - ERRORS_KEPT);
    }
}

/* True when the outbox is empty. */
static bool send_some(struct link *link)
{
    if (link->outbox.length > 0) {
        const ssize_t size = write(link->process.input, link->outbox.bytes + link->sent,
                                   link->outbox.length - link->sent);
        link->sent += size > 0 ? (size_t)size : 0;
    }
    if (link->sent == link->outbox.length) {
        buffer_clear(&link->outbox);
        link->sent = 0;
    }
    return link->outbox.length == 0;
}

/* Waits for a slice at most. Returns whether the process had anything on its output. */
static bool wait_briefly(struct link *link)
{
    struct process *process = &link->process;
    struct pollfd watched[] = {
        {process->output, POLLIN, 0},
        {process->errors, POLLIN, 0},
        {link->outbox.length > 0 ? process->input : -1, POLLOUT, 0},
    };
    const int64_t start = channel_now();
    poll(watched, COUNT_OF(watched), SLICE_MS);
    if (watched[0].revents != 0) {
        drop_front(&link->inbox, link->taken);
        link->taken = 0;
        receive(&process->output, &link->inbox);
    }
    if (watched[1].revents != 0) {
        receive_errors(link);
    }
    const int64_t spent = channel_now() - start;
    link->waited += spent < LONGEST_SLICE_MS ? spent : LONGEST_SLICE_MS;
    return watched[0].revents != 0;
}

static bool take_line(struct link *link, const char **line, size_t *length)
{
    const size_t held = link->inbox.length - link->taken;
    char *newline = held == 0 ? NULL : memchr(link->inbox.bytes + link->taken, '\n', held);
    if (newline == NULL) {
        return false;
    }
    *newline = '\0';
    *line = link->inbox.bytes + link->taken;
    *length = (size_t)(newline - *line);
    link->taken += *length + 1;
    link->waited = 0;
    return true;
}

static enum link_news blame_delay(const struct link *link)
{
    if (link->process.output < 0) {
        return LINK_MUTE;
    }
    return link->outbox.length > 0 ? LINK_DEAF : LINK_SILENT;
}

enum link_news link_exchange(struct link *link, const char **line, size_t *length)
{
    if (send_some(link) && take_line(link, line, length)) {
        return LINK_LINE;
    }
    if (link->inbox.length - link->taken > INI_LINE_LIMIT) {
        return LINK_FLOODED;
    }
    /* Asked before the wait, so that whatever it wrote last is read first. */
    const bool has_ended = process_has_ended(&link->process);
    if (wait_briefly(link)) {
        return LINK_WAITING;
    }
    if (has_ended) {
        return LINK_ENDED;
    }
    return link->waited < link->patience ? LINK_WAITING : blame_delay(link);
}

bool link_part(struct link *link)
{
    if (send_some(link)) {
        process_close(&link->process.input);
    }
    wait_briefly(link);
    buffer_clear(&link->inbox);
    link->taken = 0;
    return link->process.output < 0 || link->waited >= PARTING_MS;
}

void link_stop(struct link *link)
{
    for (int i = 0; i < PIPE_READS && link->process.errors >= 0; i++) {
        receive_errors(link);
    }
    process_stop(&link->process);
}

void link_free(struct link *link)
{
    link_stop(link);
    buffer_free(&link->outbox);
    buffer_free(&link->inbox);
    buffer_free(&link->errors);
}
