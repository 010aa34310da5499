#include "cli/lines/lookout.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum { GRACE_MS = 30 }; /* for the main thread to finish a short command and leave by itself */

static void *watch(void *context)
{
    struct lookout *lookout = context;
    struct pollfd watched[] = {{lookout->dismissal[0], POLLIN, 0}, {lookout->alarm, POLLIN, 0}};
    while (poll(watched, 2, -1) < 0) {
    }
    while (poll(watched, 1, GRACE_MS) <= 0) {
        if (pthread_mutex_trylock(&lookout->attention) == 0) {
            slot_rescue(lookout->slot);
            _exit(EXIT_SUCCESS);
        }
    }
    return NULL;
}

void lookout_start(struct lookout *lookout, struct slot *slot, int alarm)
{
    *lookout = (struct lookout){slot, alarm, {-1, -1}};
    pthread_mutex_init(&lookout->attention, NULL);
    pthread_mutex_lock(&lookout->attention);
    lookout->has_thread = pipe(lookout->dismissal) == 0 &&
                          pthread_create(&lookout->thread, NULL, watch, lookout) == 0;
}

void lookout_begin_work(struct lookout *lookout)
{
    pthread_mutex_unlock(&lookout->attention);
}

void lookout_end_work(struct lookout *lookout)
{
    pthread_mutex_lock(&lookout->attention);
}

void lookout_stop(struct lookout *lookout)
{
    close(lookout->dismissal[1]);
    if (lookout->has_thread) {
        pthread_join(lookout->thread, NULL);
    }
    close(lookout->dismissal[0]);
    pthread_mutex_unlock(&lookout->attention);
    pthread_mutex_destroy(&lookout->attention);
}
