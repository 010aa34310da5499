/* A thread that does jobs in the order given, so that the one that plays never waits for a disk. */
#ifndef STORE_DISK_WORKER_H
#define STORE_DISK_WORKER_H

#include <pthread.h>
#include <stdbool.h>

struct worker;

/* The start of a job, which is allocated with whatever else it needs and freed once it is done. */
struct worker_job {
    void (*run)(struct worker_job *job);
    bool is_slow; /* only a few of these may wait, or a crash would lose too much */
    struct worker_job *next;
};

/* A worker whose thread starts with its first job. */
struct worker *worker_create(void);

/* Finishes its jobs and releases it. */
void worker_destroy(struct worker *worker);

/* Takes a job over. Waits only for room among the slow ones. */
void worker_post(struct worker *worker, struct worker_job *job);

/* Whether every job is done. From then until the next, what they touched is the caller's. */
bool worker_is_idle(struct worker *worker);

/* Waits until it is idle. */
void worker_wait(struct worker *worker);

/* Starts a thread with signals blocked, so that they interrupt the one that waits for them. */
bool worker_start_thread(pthread_t *thread, void *(*run)(void *context), void *context);

#endif
