#include "host/scenes/clerk.h"

#include "game/memory.h"
#include "host/scenes/phrases.h"
#include "store/disk/worker.h"
#include "text/translate.h"
#include "ui/widgets/dialogs.h"

#include <stdlib.h>
#include <time.h>

enum { FIRST_LOOK_MS = 4, LATEST_LOOK_MS = 100 };

struct clerk {
    struct db *db;
    struct worker *worker;
    struct task *first;
    bool has_begun; /* the first task is the worker's until that is idle */
    int64_t begun;
};

struct job {
    struct worker_job job;
    struct task *task;
    struct db *db;
};

static void run(struct worker_job *posted)
{
    const struct job *job = (struct job *)posted;
    job->task->ok = job->task->type->work(job->task, job->db);
}

static void begin(struct clerk *clerk)
{
    struct job *job = memory_allocate(1, sizeof *job);
    *job = (struct job){{.run = run}, clerk->first, clerk->db};
    clerk->has_begun = true;
    worker_post(clerk->worker, &job->job);
}

static struct task *take(struct task **place)
{
    struct task *task = *place;
    *place = task->next;
    return task;
}

static void discard(struct task *task)
{
    if (task->type->release != NULL) {
        task->type->release(task);
    }
    free(task);
}

struct clerk *clerk_create(struct db *db)
{
    struct clerk *clerk = memory_allocate(1, sizeof *clerk);
    clerk->db = db;
    clerk->worker = worker_create();
    return clerk;
}

void clerk_destroy(struct clerk *clerk)
{
    worker_destroy(clerk->worker);
    for (; clerk->first != NULL; clerk->has_begun = false) {
        struct task *task = take(&clerk->first);
        if (!clerk->has_begun && task->type->writes) {
            task->type->work(task, clerk->db);
        }
        discard(task);
    }
    free(clerk);
}

void *clerk_ask(struct clerk *clerk, const struct app *app, const struct task_type *type,
                void *owner)
{
    const struct scenes *open = &app->stage.open;
    struct task **place = &clerk->first;
    while (*place != NULL) {
        place = &(*place)->next;
    }
    struct task *task = memory_allocate(1, type->size);
    task->type = type;
    task->owner = owner;
    task->now = time(NULL);
    task->scene = open->items[open->count - 1].self;
    *place = task;
    return task;
}

void clerk_cancel(struct clerk *clerk, const void *owner)
{
    for (struct task **place = &clerk->first; *place != NULL;) {
        struct task *task = *place;
        const bool goes_on = task->type->writes || (clerk->has_begun && task == clerk->first);
        task->owner = task->owner == owner ? NULL : task->owner;
        if (task->owner == NULL && !goes_on) {
            discard(take(place));
        } else {
            place = &task->next;
        }
    }
}

bool clerk_owes(const struct clerk *clerk, const void *owner, const struct task_type *type)
{
    const struct task *task = clerk->first;
    while (task != NULL && (task->owner != owner || task->type != type)) {
        task = task->next;
    }
    return task != NULL;
}

bool task_is_awaited(const struct task *task, const struct app *app)
{
    return stage_is_top(&app->stage, task->scene);
}

/* Whoever has gone on to something else is told, but not stopped. */
static void report_failure(const struct task *task, struct app *app)
{
    struct buffer text = {0};
    phrase_error(&text, &task->error);
    if (task_is_awaited(task, app)) {
        dialog_tell(&app->stage, tr(task->type->failure), buffer_text(&text));
    } else {
        stage_say(&app->stage, buffer_text(&text));
    }
    buffer_free(&text);
}

static void finish(struct task *task, struct app *app)
{
    if (!task->ok && task->type->failure != NULL) {
        report_failure(task, app);
    } else if (task->type->finish != NULL) {
        task->type->finish(task->owner, task);
    }
    stage_tidy(&app->stage);
    if (!task->type->is_unseen) {
        app_refresh(app);
    }
}

int64_t clerk_attend(struct clerk *clerk, struct app *app, int64_t now)
{
    if (clerk->has_begun && worker_is_idle(clerk->worker)) {
        struct task *task = take(&clerk->first);
        clerk->has_begun = false;
        if (task->owner != NULL) {
            finish(task, app);
        }
        discard(task);
    }
    if (clerk->first == NULL) {
        return TIME_NEVER;
    }
    if (!clerk->has_begun) {
        clerk->begun = now;
        begin(clerk);
    }
    const int64_t wait = FIRST_LOOK_MS + (now - clerk->begun) / 2;
    return now + (wait < LATEST_LOOK_MS ? wait : LATEST_LOOK_MS);
}

bool clerk_wait(struct clerk *clerk)
{
    worker_wait(clerk->worker);
    return clerk->has_begun;
}
