/*
 * Lines in and text out, without ever blocking past a deadline or a signal. While a channel is
 * open, SIGHUP, SIGINT and SIGTERM close it instead of ending the process. One at a time.
 */
#ifndef CLI_LINES_CHANNEL_H
#define CLI_LINES_CHANNEL_H

#include "game/buffer.h"

#include <stdint.h>

struct channel;

enum channel_news {
    CHANNEL_READY,
    CHANNEL_TIMEOUT,
    CHANNEL_CLOSED,   /* the end of input, a reader that has gone, or a signal */
    CHANNEL_FAILED,   /* output cannot be written, and errno says why */
    CHANNEL_OVERLONG, /* a line has passed the limit; the rest of it will be skipped */
    CHANNEL_BINARY,   /* a line holds a zero byte */
    CHANNEL_ENDLESS,  /* the skipping has gone on for so long that no newline is coming */
};

/* Milliseconds on the steady clock that deadlines use. INT64_MAX is never. */
int64_t channel_now(void);

/* Borrows two descriptors. */
struct channel *channel_open(int input, int output);

/* A descriptor that is readable from the first of those signals on. */
int channel_alarm(void);

/* Gives the signals back and releases it. */
void channel_close(struct channel *channel);

/* Waits for a line. On CHANNEL_READY `*line` is good until the next call, and has no newline. */
enum channel_news channel_read(struct channel *channel, int64_t deadline, const char **line);

/* Writes `text` from byte `*sent` on. CHANNEL_READY when all of it is out. */
enum channel_news channel_write(struct channel *channel, int64_t deadline,
                                const struct buffer *text, size_t *sent);

#endif
