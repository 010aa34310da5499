/*
 * Bytes from a terminal, turned into keys, clicks, pastes and position reports. A pure state
 * machine of bounded size: it never blocks or reads a clock. Times are in milliseconds.
 */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "game/buffer.h"
#include "ui/input/input.h"

enum {
    DECODER_MOST = 2,               /* the most that one byte can complete */
    DECODER_PARAMETERS = 3,         /* no sequence that we know has more */
    DECODER_PASTE_SIZE = 64 * 1024, /* a code is as long as a line may be */
    DECODER_ESCAPE_WAIT = 60,
    DECODER_SEQUENCE_WAIT = 1000,
};

enum decoder_state {
    DECODER_GROUND,
    DECODER_CHARACTER,   /* inside UTF-8 */
    DECODER_ESCAPE,      /* Esc, or the start of a sequence */
    DECODER_LATE,        /* Esc was given out, but a sequence may yet follow it */
    DECODER_SEQUENCE,    /* CSI or SS3 */
    DECODER_OLD_MOUSE,   /* the three bytes after CSI M */
    DECODER_CONSOLE_KEY, /* the byte after the Linux console's CSI [ */
    DECODER_STRING,      /* OSC, DCS and the like */
    DECODER_PASTE,
    DECODER_STATE_COUNT,
};

struct decoded {
    bool is_position; /* an answer to CSI 6n, in `input.at` */
    struct input input;
};

/* `{0}` is ready. Only `link_delay` is the caller's to set. */
struct decoder {
    int32_t link_delay; /* how much longer than usual to wait for what follows Esc */
    enum decoder_state state;
    int64_t last_time;
    uint8_t last_byte;
    int64_t gap; /* between that one and the byte being taken */

    uint8_t introducer; /* the byte after Esc, such as '[' */
    uint8_t marker;     /* such as the '<' of an SGR mouse report */
    bool late;
    bool unknown;
    int32_t parameters[DECODER_PARAMETERS];
    size_t count; /* of parameters begun, or of bytes in `held` or of the end of a paste */
    char held[4];

    bool pressed[2]; /* by enum mouse_button */
    struct buffer paste;

    struct decoded out[DECODER_MOST];
    size_t out_count;
};

/* Takes a byte that arrived at `now`. Returns how many of `out` it filled, until the next call. */
size_t decoder_feed(struct decoder *decoder, uint8_t byte, int64_t now);

/* When decoder_expire is due unless a byte comes first, or -1 for never. */
int64_t decoder_deadline(const struct decoder *decoder);

/* Stops waiting for the rest of a sequence if its time is up. Returns as decoder_feed does. */
size_t decoder_expire(struct decoder *decoder, int64_t now);

/* Releases its memory. */
void decoder_free(struct decoder *decoder);

#endif
