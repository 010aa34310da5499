/* Lines to and from a process, in short waits and in bounded memory, whatever it does. */
#ifndef CLI_BOTS_LINK_H
#define CLI_BOTS_LINK_H

#include "cli/bots/process.h"
#include "game/buffer.h"

enum link_news {
    LINK_LINE,
    LINK_WAITING,
    LINK_ENDED,   /* it has exited, and `process.status` says how */
    LINK_MUTE,    /* it has closed its output and lives on */
    LINK_FLOODED, /* more than a line's limit, with no newline or with nothing read */
    LINK_DEAF,    /* it has run out of time with its input full */
    LINK_SILENT,  /* or with no line written */
};

struct link {
    struct process process;
    int64_t patience;     /* milliseconds for one exchange */
    int64_t waited;       /* in this one */
    struct buffer outbox; /* append to it */
    size_t sent;
    struct buffer inbox;
    size_t taken;
    struct buffer errors; /* the end of its standard error, where that is a pipe */
};

/* Sends the outbox, and then takes a line: good until the next call, and it may hold any byte. */
enum link_news link_exchange(struct link *link, const char **line, size_t *length);

/* Sends the outbox and the end of input. True once it has left, or has had a second to. */
bool link_part(struct link *link);

/* Stops the process, if it runs. `errors` then holds the last that it said. */
void link_stop(struct link *link);

/* The same, and releases the buffers. */
void link_free(struct link *link);

#endif
