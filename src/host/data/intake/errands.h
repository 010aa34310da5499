/* The courier's thread, which does all its work on the database and tries again after a failure. */
#ifndef HOST_DATA_INTAKE_ERRANDS_H
#define HOST_DATA_INTAKE_ERRANDS_H

#include "host/data/boards/news.h"
#include "host/data/boards/placing.h"

struct errands;

/* What is worth telling but not worth a file: a crash may lose it. */
struct errand_note {
    uint64_t run;
    int64_t shared; /* a level that is being played; else 0, and it is news */
    struct news_item news;
};

/* Starts by entering whatever the outbox holds. */
struct errands *errands_start(const char *directory, int64_t player);

/* Tries once more, and releases it. */
void errands_stop(struct errands *errands);

void errands_note(struct errands *errands, const struct errand_note *note);

/* Has the outbox entered. */
void errands_deliver(struct errands *errands);

/* The same, and then has the place of this game looked up. */
void errands_place(struct errands *errands, uint64_t run, uint64_t moves_mark);

/* That place, or PLACING_PENDING. */
struct placing errands_placing(struct errands *errands, uint64_t run, uint64_t moves_mark);

#endif
