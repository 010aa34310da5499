#include "store/games/keeper.h"

#include "game/memory.h"
#include "store/disk/file.h"
#include "store/disk/worker.h"
#include "store/games/ledger.h"

#include <stdlib.h>
#include <time.h>

struct keeper {
    struct worker *worker;
    struct shelf shelf; /* only for its store and rules */
    struct buffer save_path;
    struct buffer journal_path;

    struct ledger ledger;
    struct growing_file journal; /* open from its first line on */
    bool is_journal_sound;       /* the files lead to the state that the next line follows */
    bool holds_game;             /* or, once the journal is closed, to the last state that it got */
    bool is_save_in_the_way;
    bool has_failed;
    struct game_error error;
};

struct task;
typedef bool task_function(struct keeper *keeper, const struct task *task,
                           struct game_error *error);

struct task {
    struct worker_job job; /* first, so that a job leads back here */
    struct keeper *keeper;
    task_function *perform;
    struct buffer text;
    struct result result;
    bool owns_save;
};

struct keeper *keeper_create(const struct store *store, const struct game_rules *rules)
{
    struct keeper *keeper = memory_allocate(1, sizeof *keeper);
    keeper->worker = worker_create();
    keeper->shelf = (struct shelf){store, rules};
    shelf_path(&keeper->shelf, SHELF_SAVE, &keeper->save_path);
    shelf_journal_path(&keeper->shelf, &keeper->journal_path);
    return keeper;
}

void keeper_destroy(struct keeper *keeper)
{
    worker_destroy(keeper->worker);
    file_stop_growing(&keeper->journal);
    ledger_clear(&keeper->ledger);
    buffer_free(&keeper->save_path);
    buffer_free(&keeper->journal_path);
    free(keeper);
}

static bool settle(struct keeper *keeper, const struct task *task, struct game_error *error)
{
    (void)task;
    return ledger_settle(&keeper->ledger, keeper->shelf.store, keeper->shelf.rules, error);
}

/* Whether the save may be replaced or removed. */
static bool let_go_of_save(struct keeper *keeper, struct game_error *error)
{
    file_stop_growing(&keeper->journal);
    keeper->is_journal_sound = false;
    /* The save may be the only trace of an ending, so it stays until that has been credited. */
    if (ledger_has_ending(&keeper->ledger) && !settle(keeper, NULL, error)) {
        return false;
    }
    keeper->is_save_in_the_way =
        keeper->is_save_in_the_way && !shelf_repair(&keeper->shelf, SHELF_SAVE, false, error);
    shelf_drop(&keeper->shelf, SHELF_SAVE);
    return !keeper->is_save_in_the_way;
}

static bool save(struct keeper *keeper, const struct task *task, struct game_error *error)
{
    keeper->is_journal_sound = let_go_of_save(keeper, error) &&
                               file_write(keeper->save_path.bytes, &task->text, true, error) &&
                               file_retire(keeper->journal_path.bytes, error);
    keeper->holds_game = keeper->is_journal_sound;
    return keeper->is_journal_sound;
}

static bool append(struct keeper *keeper, const struct task *task, struct game_error *error)
{
    if (!keeper->is_journal_sound) {
        return true;
    }
    struct growing_file *journal = &keeper->journal;
    keeper->is_journal_sound =
        (journal->path != NULL || file_begin_growing(journal, keeper->journal_path.bytes, error)) &&
        file_append(journal, &task->text, error);
    keeper->holds_game = keeper->is_journal_sound;
    return keeper->is_journal_sound;
}

static bool sync_journal(struct keeper *keeper, const struct task *task, struct game_error *error)
{
    (void)task;
    return file_sync(&keeper->journal, error);
}

static bool record(struct keeper *keeper, const struct task *task, struct game_error *error)
{
    ledger_add(&keeper->ledger, (struct ledger_entry){task->result, NULL});
    return settle(keeper, task, error);
}

static bool end(struct keeper *keeper, const struct task *task, struct game_error *error)
{
    const struct game_source source = file_source(keeper->save_path.bytes, &task->text);
    struct session *ended = session_load(keeper->shelf.rules, &source, error);
    if (ended == NULL) {
        return false;
    }
    ledger_add(&keeper->ledger, (struct ledger_entry){task->result, ended});
    if (!task->owns_save) {
        return settle(keeper, task, error);
    }
    /* The journal goes last: without it the save would bring back an earlier move. */
    return let_go_of_save(keeper, error) && file_remove(keeper->save_path.bytes, error) &&
           file_remove(keeper->journal_path.bytes, error);
}

static void run(struct worker_job *job)
{
    struct task *task = (struct task *)job;
    struct game_error error;
    if (!task->perform(task->keeper, task, &error)) {
        task->keeper->has_failed = true;
        task->keeper->error = error;
    }
    buffer_free(&task->text);
}

static void post(struct keeper *keeper, struct task task)
{
    if (keeper->save_path.bytes == NULL) {
        buffer_free(&task.text);
        return;
    }
    task.job = (struct worker_job){run, .is_slow = task.perform == save || task.perform == end};
    task.keeper = keeper;
    worker_post(keeper->worker, memory_copy(&task, 1, sizeof task));
}

void keeper_save(struct keeper *keeper, struct buffer *text)
{
    post(keeper, (struct task){.perform = save, .text = *text});
    *text = (struct buffer){0};
}

void keeper_append(struct keeper *keeper, struct buffer *text)
{
    post(keeper, (struct task){.perform = append, .text = *text});
    *text = (struct buffer){0};
}

void keeper_sync(struct keeper *keeper)
{
    post(keeper, (struct task){.perform = sync_journal});
}

void keeper_record(struct keeper *keeper, const struct result *result)
{
    post(keeper, (struct task){.perform = record, .result = *result});
}

void keeper_end(struct keeper *keeper, const struct session *session, bool owns_save)
{
    struct task task = {
        .perform = end, .owns_save = owns_save, .result = records_ending(session, time(NULL))};
    session_save(session, &task.text);
    keeper_sync(keeper);
    post(keeper, task);
}

void keeper_retry(struct keeper *keeper)
{
    if (!keeper_is_idle(keeper) || keeper->ledger.count > 0) {
        post(keeper, (struct task){.perform = settle});
    }
}

bool keeper_is_idle(struct keeper *keeper)
{
    return worker_is_idle(keeper->worker);
}

void keeper_wait(struct keeper *keeper)
{
    worker_wait(keeper->worker);
}

bool keeper_take_failure(struct keeper *keeper, struct game_error *error)
{
    if (!keeper->has_failed) {
        return false;
    }
    *error = keeper->error;
    keeper->has_failed = false;
    return true;
}

bool keeper_holds_game(const struct keeper *keeper)
{
    return keeper->holds_game;
}

void keeper_credit_unwritten(const struct keeper *keeper, struct shelf *shelf)
{
    ledger_credit_shelf(&keeper->ledger, shelf);
}

void keeper_protect_save(struct keeper *keeper, bool is_save_in_the_way)
{
    keeper->is_save_in_the_way = is_save_in_the_way;
}
