/*
 * Keeps frames from piling up on a slow link. A pty shows no back-pressure, so each frame is
 * followed by a request for the cursor's position, and its answer says that the frame has arrived.
 * The answers also give the link's rate, so that a frame is drawn only when it can leave at once.
 * Pure: times are milliseconds that the caller supplies.
 */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PACER_WINDOW = 1500, /* unanswered bytes at which frames are skipped */
    PACER_REQUESTS = 64,
    PACER_FIXED_INTERVAL = 30,    /* between frames, for a terminal that never answers */
    PACER_STALLED_INTERVAL = 250, /* and for one that has stopped answering */
    PACER_PATIENCE = 2000,        /* the silence after which it counts as that */
};

enum pacer_link { PACER_UNHEARD, PACER_ANSWERING, PACER_STALLED };

/* `{0}` is ready. */
struct pacer {
    enum pacer_link link;
    struct {
        int64_t time;
        size_t bytes;
    } requests[PACER_REQUESTS]; /* a ring of the unanswered */
    size_t first;
    size_t count;
    size_t unanswered_bytes;
    int64_t last_frame;
    int64_t last_answer;
    int64_t round_trip;    /* the shortest seen: the link with nothing queued */
    int64_t carried_bytes; /* the link's rate of late, as these bytes in this time */
    int64_t carrying_time;
};

/* The earliest time for the next frame, unless an answer comes first. `prompted`: by input. */
int64_t pacer_next_frame(const struct pacer *pacer, bool prompted);

/* Records a frame. Returns whether to follow it with a request. */
bool pacer_sent(struct pacer *pacer, size_t bytes, int64_t now);

/* Records the answer to the oldest request. */
void pacer_answered(struct pacer *pacer, int64_t now);

/* The bytes that a frame may have without keeping the next key waiting; SIZE_MAX on a fast link. */
size_t pacer_budget(const struct pacer *pacer);

/* How far apart the bytes of one sequence may arrive because the link is slow; 0 if it is not. */
int32_t pacer_link_delay(const struct pacer *pacer);

/* Until when answers are worth waiting for before leaving, so that the shell does not get them. */
int64_t pacer_drain_deadline(const struct pacer *pacer, int64_t now);

#endif
