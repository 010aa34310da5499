#include "host/data/intake/errands.h"

#include "game/memory.h"
#include "host/data/boards/results.h"
#include "host/data/boards/shared.h"
#include "host/data/db/sql.h"
#include "host/data/intake/outbox.h"
#include "store/disk/worker.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    NOTE_LIMIT = 8,
    PATIENCE_MS = 250, /* which is also what leaving may wait for */
    LONGEST_PAUSE_SECONDS = 16,
};

struct agenda {
    struct errand_note notes[NOTE_LIMIT];
    size_t note_count;
    uint64_t run; /* of the last game that ended */
    uint64_t moves_mark;
    bool needs_placing;
};

struct errands {
    char *directory;
    int64_t player;
    pthread_t thread;
    bool has_thread;

    pthread_mutex_t mutex; /* over the rest */
    pthread_cond_t changed;
    struct agenda agenda;
    struct placing placing;
    bool is_due;
    bool is_stopping;
};

static bool write_notes(struct db *db, int64_t player, const struct agenda *agenda,
                        struct game_error *error)
{
    sql_begin_write(db);
    for (size_t i = 0; i < agenda->note_count; i++) {
        const struct errand_note *note = &agenda->notes[i];
        if (note->shared != 0) {
            shared_note_play(db, note->shared, player);
        } else {
            news_add(db, player, note->run, &note->news);
        }
    }
    return sql_end(db, true, error);
}

/* The connection lasts for one round, so that a visitor who only plays pays nothing for it. */
static bool do_round(const struct errands *errands, const struct agenda *agenda,
                     struct placing *placing)
{
    if (agenda->note_count == 0 && !agenda->needs_placing &&
        outbox_weigh(errands->directory).count == 0) {
        return true;
    }
    struct game_error error;
    struct db *db = db_open(errands->directory, &error);
    if (db == NULL) {
        return false;
    }
    db_set_patience(db, PATIENCE_MS);
    bool ok = (agenda->note_count == 0 || write_notes(db, errands->player, agenda, &error)) &&
              outbox_deliver(db, &error);
    if (ok && agenda->needs_placing) {
        sql_begin_read(db);
        *placing = results_place(db, errands->player, agenda->run, agenda->moves_mark);
        ok = sql_end(db, true, &error);
    }
    db_close(db);
    return ok;
}

/* Called with the mutex held, and lets go of it meanwhile. */
static bool work_off(struct errands *errands)
{
    struct agenda *agenda = &errands->agenda;
    const struct agenda taken = *agenda;
    struct placing placing = {0};
    errands->is_due = false;
    pthread_mutex_unlock(&errands->mutex);
    const bool ok = do_round(errands, &taken, &placing);
    pthread_mutex_lock(&errands->mutex);
    if (!ok) {
        return false;
    }
    agenda->note_count -= taken.note_count;
    memmove(agenda->notes, agenda->notes + taken.note_count,
            agenda->note_count * sizeof *agenda->notes);
    if (taken.needs_placing && taken.run == agenda->run && taken.moves_mark == agenda->moves_mark) {
        agenda->needs_placing = false;
        errands->placing = placing;
    }
    return true;
}

/* Until there is something new, or if `seconds` is not 0 until they have passed. */
static void rest(struct errands *errands, time_t seconds)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += seconds;
    int late = 0;
    while (!errands->is_due && !errands->is_stopping && late == 0) {
        late = seconds == 0 ? pthread_cond_wait(&errands->changed, &errands->mutex)
                            : pthread_cond_timedwait(&errands->changed, &errands->mutex, &until);
    }
}

static void *work(void *context)
{
    struct errands *errands = context;
    time_t pause = 0;
    pthread_mutex_lock(&errands->mutex);
    for (bool is_last = false; !is_last;) {
        is_last = errands->is_stopping;
        if (work_off(errands)) {
            pause = 0;
        } else if (pause < LONGEST_PAUSE_SECONDS) {
            pause++;
        }
        rest(errands, pause);
    }
    pthread_mutex_unlock(&errands->mutex);
    return NULL;
}

struct errands *errands_start(const char *directory, int64_t player)
{
    struct errands *errands = memory_allocate(1, sizeof *errands);
    errands->directory = memory_copy_text(directory);
    errands->player = player;
    pthread_mutex_init(&errands->mutex, NULL);
    pthread_cond_init(&errands->changed, NULL);
    errands->has_thread = worker_start_thread(&errands->thread, work, errands);
    return errands;
}

static void wake_and_unlock(struct errands *errands)
{
    errands->is_due = true;
    pthread_cond_signal(&errands->changed);
    pthread_mutex_unlock(&errands->mutex);
}

void errands_stop(struct errands *errands)
{
    pthread_mutex_lock(&errands->mutex);
    errands->is_stopping = true;
    wake_and_unlock(errands);
    if (errands->has_thread) {
        pthread_join(errands->thread, NULL);
    } else {
        work(errands);
    }
    pthread_cond_destroy(&errands->changed);
    pthread_mutex_destroy(&errands->mutex);
    free(errands->directory);
    free(errands);
}

void errands_note(struct errands *errands, const struct errand_note *note)
{
    pthread_mutex_lock(&errands->mutex);
    if (errands->agenda.note_count < NOTE_LIMIT) {
        errands->agenda.notes[errands->agenda.note_count++] = *note;
    }
    wake_and_unlock(errands);
}

void errands_deliver(struct errands *errands)
{
    pthread_mutex_lock(&errands->mutex);
    wake_and_unlock(errands);
}

void errands_place(struct errands *errands, uint64_t run, uint64_t moves_mark)
{
    pthread_mutex_lock(&errands->mutex);
    errands->agenda.run = run;
    errands->agenda.moves_mark = moves_mark;
    errands->agenda.needs_placing = true;
    errands->placing = (struct placing){PLACING_PENDING};
    wake_and_unlock(errands);
}

struct placing errands_placing(struct errands *errands, uint64_t run, uint64_t moves_mark)
{
    pthread_mutex_lock(&errands->mutex);
    const bool is_last = errands->agenda.run == run && errands->agenda.moves_mark == moves_mark;
    const struct placing placing = is_last ? errands->placing : (struct placing){PLACING_PENDING};
    pthread_mutex_unlock(&errands->mutex);
    return placing;
}
