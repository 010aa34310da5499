/*
 * A command is played in one piece, and some take many seconds. If a signal comes meanwhile, the
 * lookout's thread makes the earlier moves safe and ends the process, with that command unanswered.
 */
#ifndef CLI_LINES_LOOKOUT_H
#define CLI_LINES_LOOKOUT_H

#include "store/games/slot.h"

#include <pthread.h>

struct lookout {
    struct slot *slot;
    int alarm; /* becomes readable with a signal */
    int dismissal[2];
    pthread_t thread;
    bool has_thread;
    pthread_mutex_t attention; /* held by the main thread, except while it works */
};

void lookout_start(struct lookout *lookout, struct slot *slot, int alarm);

/* These two stand around work that may be abandoned: all moves before it have had a checkpoint. */
void lookout_begin_work(struct lookout *lookout);
void lookout_end_work(struct lookout *lookout);

void lookout_stop(struct lookout *lookout);

#endif
