#include "store/disk/worker.h"

#include "game/memory.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

enum { SLOW_JOB_LIMIT = 4 };

struct worker {
    pthread_t thread;
    bool has_thread;

    pthread_mutex_t mutex; /* guards all below */
    pthread_cond_t changed;
    struct worker_job *first; /* stays in the queue while it runs */
    struct worker_job *last;
    int slow_count;
    bool is_closing;
};

struct worker *worker_create(void)
{
    struct worker *worker = memory_allocate(1, sizeof *worker);
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    return worker;
}

/* Called with the mutex held, and lets go of it while the job runs. */
static void run_first(struct worker *worker)
{
    struct worker_job *job = worker->first;
    pthread_mutex_unlock(&worker->mutex);
    job->run(job);
    pthread_mutex_lock(&worker->mutex);
    worker->first = job->next;
    worker->slow_count -= job->is_slow;
    free(job);
    pthread_cond_broadcast(&worker->changed);
}

static void *work(void *context)
{
    struct worker *worker = context;
    pthread_mutex_lock(&worker->mutex);
    while (!worker->is_closing || worker->first != NULL) {
        if (worker->first == NULL) {
            pthread_cond_wait(&worker->changed, &worker->mutex);
        } else {
            run_first(worker);
        }
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

bool worker_start_thread(pthread_t *thread, void *(*run)(void *context), void *context)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool is_started = pthread_create(thread, NULL, run, context) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return is_started;
}

void worker_post(struct worker *worker, struct worker_job *job)
{
    pthread_mutex_lock(&worker->mutex);
    worker->has_thread = worker->has_thread || worker_start_thread(&worker->thread, work, worker);
    while (job->is_slow && worker->slow_count == SLOW_JOB_LIMIT) {
        pthread_cond_wait(&worker->changed, &worker->mutex);
    }
    *(worker->first == NULL ? &worker->first : &worker->last->next) = job;
    worker->last = job;
    worker->slow_count += job->is_slow;
    /* At the limit of processes a late key is better than a lost game. */
    if (!worker->has_thread) {
        run_first(worker);
    }
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
}

bool worker_is_idle(struct worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    const bool is_idle = worker->first == NULL;
    pthread_mutex_unlock(&worker->mutex);
    return is_idle;
}

void worker_wait(struct worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    while (worker->first != NULL) {
        pthread_cond_wait(&worker->changed, &worker->mutex);
    }
    pthread_mutex_unlock(&worker->mutex);
}

void worker_destroy(struct worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    worker->is_closing = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    if (worker->has_thread) {
        pthread_join(worker->thread, NULL);
    }
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}
