/* Does a visitor's business with the database on a thread of its own, so that no key waits. */
#ifndef HOST_SCENES_CLERK_H
#define HOST_SCENES_CLERK_H

#include "host/data/db/db.h"
#include "ui/app_private.h"

/* The start of a task, which holds copies of all that its work needs. */
struct task {
    const struct task_type *type;
    void *owner;
    int64_t now; /* seconds since 1970 */
    bool ok;
    struct game_error error;

    const void *scene; /* on top when it was asked for */
    struct task *next;
};

struct task_type {
    size_t size;
    /* On the clerk's thread, where it may touch nothing but the task. Its answer becomes `ok`. */
    bool (*work)(void *task, struct db *db);
    /* May be NULL. Back between two frames, unless it was cancelled. */
    void (*finish)(void *owner, void *task);
    /* May be NULL. Releases what the task holds. */
    void (*release)(void *task);
    /* GAME_TEXT: the title of an error, which then takes the place of `finish`. May be NULL. */
    const char *failure;
    bool writes;    /* so its work is done even if it is cancelled */
    bool is_unseen; /* `finish` itself asks for a frame, if it needs one */
};

struct clerk;

/* The database is the clerk's until it is destroyed. */
struct clerk *clerk_create(struct db *db);

/* Does the writing that is left, and finishes no task. */
void clerk_destroy(struct clerk *clerk);

/* Returns a zeroed task to fill in. It begins after the next frame, in its turn. */
void *clerk_ask(struct clerk *clerk, const struct app *app, const struct task_type *type,
                void *owner);

/* Drops an owner's tasks. */
void clerk_cancel(struct clerk *clerk, const void *owner);

/* Whether an owner has a task of this type that is not finished. */
bool clerk_owes(const struct clerk *clerk, const void *owner, const struct task_type *type);

/* Finishes what is done and begins what is next. Returns when to call again, or TIME_NEVER. */
int64_t clerk_attend(struct clerk *clerk, struct app *app, int64_t now);

/* Waits until the task in hand is done. False when there is none. For tests. */
bool clerk_wait(struct clerk *clerk);

/* Whether the visitor is still where they asked for a task, so that its answer may open a scene. */
bool task_is_awaited(const struct task *task, const struct app *app);

#endif
