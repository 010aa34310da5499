/* When the keeper is given what: lines at once, a sync now and then, a whole save rarely. */
#include "store/games/slot_private.h"

#include "game/core/session_listener.h"
#include "store/store_private.h"

#include <time.h>

enum {
    /* Of the two seconds that a power cut may cost, the rest is the disk's. */
    SYNC_INTERVAL_MS = 1700,
    RETRY_PAUSE_MS = 3300, /* added to that after a failure, while no move is made */
    ANSWER_MS = 50,        /* between looks at whether the keeper has done */
    /* A save is written anew once its journal has outgrown it, which bounds writing and loading. */
    LEAST_ROOM = 32 * 1024,
    MOST_ROOM = INI_FILE_LIMIT / 2,
    ROOM_PER_MS = 32,
};

static void hear(void *context, const struct session *session, const char *line)
{
    struct slot *slot = context;
    journal_add(&slot->journal, line);
    records_keep_best(&slot->progress.best, session);
    slot->progress.is_changed = true;
    slot->has_moves = true;
    const struct store_observer *observer = &slot->store->observer;
    if (observer->moved != NULL) {
        observer->moved(observer->context, session);
    }
}

static void take_up(struct slot *slot, struct session *session)
{
    const struct store_observer *observer = &slot->store->observer;
    if (observer->took_up != NULL && session != slot->session) {
        observer->took_up(observer->context, session);
    }
    session_destroy(slot->session);
    slot->session = session;
}

void slot_keep(struct slot *slot, struct session *session, bool is_new)
{
    take_up(slot, session);
    slot->progress = (struct progress){.is_changed = is_new};
    session_listen(session, (struct session_listener){hear, slot});
}

static void write_best(struct slot *slot)
{
    if (slot->progress.is_best_unwritten) {
        keeper_record(slot->keeper, &slot->progress.best);
    }
    slot->progress.is_best_unwritten = false;
}

/* The claim is asked for again, since a full disk may have had no room for it at the start. */
static bool may_write(struct slot *slot)
{
    struct game_error error;
    const bool ok =
        store_has_folder(slot->store, STORE_STATE, &error) &&
        (slot_claim(slot) ||
         game_fail(&error, (struct game_position){store_directory(slot->store, STORE_STATE), 0, 0},
                   "another copy of Troika is playing this game"));
    return ok || store_report(slot->store, false, &error);
}

/* The best so far goes first, since the journal that shows it is about to be retired. */
static void write_save(struct slot *slot)
{
    struct progress *progress = &slot->progress;
    write_best(slot);
    progress->has_save = may_write(slot);
    progress->has_lines = false;
    progress->is_behind = false;
    if (!progress->has_save) {
        return;
    }
    struct buffer text = {0};
    session_save(slot->session, &text);
    journal_begin(&slot->journal, &text);
    progress->room = text.length < LEAST_ROOM ? LEAST_ROOM : text.length;
    progress->room = progress->room > MOST_ROOM ? MOST_ROOM : progress->room;
    keeper_save(slot->keeper, &text);
    slot->awaits_answer = true;
}

void slot_end(struct slot *slot, const struct session *session)
{
    const struct result result = records_ending(session, time(NULL));
    records_add(&slot->shelf.records, &result);
    if (store_lets_bequeath(slot->store, session)) {
        inheritance_credit(&slot->shelf.inheritance, session);
    }
    if (store_directory(slot->store, STORE_STATE) != NULL) {
        keeper_end(slot->keeper, session, slot_claim(slot));
        slot->awaits_answer = true;
    }
}

static void use_room(struct slot *slot, size_t bytes)
{
    slot->progress.room -= bytes < slot->progress.room ? bytes : slot->progress.room;
}

static void write_lines(struct slot *slot)
{
    use_room(slot, slot->journal.text.length);
    keeper_append(slot->keeper, &slot->journal.text);
}

/* A journal is started with its save, so that a follower can have it open before the first move. */
static void hand_over(struct slot *slot)
{
    struct progress *progress = &slot->progress;
    progress->is_best_unwritten |= records_add(&slot->shelf.records, &progress->best);
    if (progress->has_save) {
        write_lines(slot);
        progress->has_lines = true;
        progress->is_unsynced = true;
    }
    if (!progress->has_save || (progress->room == 0 && !progress->is_behind)) {
        buffer_clear(&slot->journal.text);
        write_save(slot);
        write_lines(slot);
    }
    if (session_status(slot->session).over) {
        write_best(slot);
        slot_end(slot, slot->session);
        progress->has_save = false;
        progress->has_lines = false;
        progress->is_unsynced = false;
    }
    progress->is_changed = false;
}

void slot_hand_over(struct slot *slot)
{
    if (slot->progress.is_changed) {
        hand_over(slot);
    }
}

/* After a failure nothing is known about the journal, so it all begins again from a new save. */
static void make_safe(struct slot *slot)
{
    if (slot->progress.is_behind) {
        slot->progress.has_save = false;
        keeper_retry(slot->keeper);
        hand_over(slot);
    } else if (slot->progress.is_unsynced) {
        keeper_sync(slot->keeper);
        slot->awaits_answer = true;
    }
    slot->progress.is_unsynced = false;
}

static void take_answer(struct slot *slot)
{
    struct game_error error;
    const bool has_failed = keeper_take_failure(slot->keeper, &error);
    slot->progress.is_behind |= has_failed && slot->session != NULL;
    if (has_failed || (slot->awaits_answer && !slot->progress.is_behind)) {
        store_report(slot->store, !has_failed, &error);
    }
    slot->awaits_answer = false;
}

void slot_wait(struct slot *slot)
{
    keeper_wait(slot->keeper);
    take_answer(slot);
}

/* What has failed is tried again even if no move follows, since the disk may have room by then. */
static int64_t time_to_make_safe(const struct slot *slot)
{
    if (slot->progress.is_unsynced) {
        return slot->next_sync;
    }
    return slot->progress.is_behind ? slot->next_sync + RETRY_PAUSE_MS : SLOT_NEVER;
}

void slot_checkpoint(struct slot *slot, int64_t now)
{
    if (keeper_is_idle(slot->keeper)) {
        take_answer(slot);
    }
    slot_hand_over(slot);
    /* A disk that is still busy with one sync is not given the next. */
    if (now >= time_to_make_safe(slot) && !slot->awaits_answer) {
        make_safe(slot);
        slot->next_sync = now + SYNC_INTERVAL_MS;
    }
    slot->due = slot->awaits_answer ? now + ANSWER_MS : time_to_make_safe(slot);
}

int64_t slot_deadline(const struct slot *slot)
{
    return slot->due;
}

void slot_flush(struct slot *slot)
{
    slot_wait(slot);
    slot_hand_over(slot);
    make_safe(slot);
    slot_wait(slot);
    slot->due = SLOT_NEVER;
}

void slot_rescue(struct slot *slot)
{
    keeper_sync(slot->keeper);
    keeper_wait(slot->keeper);
}

void slot_note_work(struct slot *slot, int64_t milliseconds)
{
    use_room(slot, (size_t)milliseconds * ROOM_PER_MS);
}

void slot_drop_session(struct slot *slot)
{
    slot_hand_over(slot);
    write_best(slot);
    take_up(slot, NULL);
    slot->progress = (struct progress){.is_changed = false};
    buffer_free(&slot->journal.text);
}

void slot_leave(struct slot *slot)
{
    slot_wait(slot);
    slot_hand_over(slot);
    /* The journal is folded into the save, which then holds the whole game by itself. */
    if (slot->progress.is_behind) {
        make_safe(slot);
    } else if (slot->progress.has_lines) {
        write_save(slot);
    }
    const bool has_moves = slot->has_moves && store_directory(slot->store, STORE_STATE) != NULL;
    slot_drop_session(slot);
    keeper_retry(slot->keeper);
    slot_wait(slot);
    slot->store->has_lost_moves |=
        has_moves && slot->store->is_failing && !keeper_holds_game(slot->keeper);
    slot->has_moves = false;
    slot->due = SLOT_NEVER;
    lock_release(&slot->claim);
}
