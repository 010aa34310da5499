/*
 * When and in what order a game's files are written. The end of a game is first saved like any
 * move, then credited, and only then is the save removed. Crediting twice changes nothing, so after
 * a crash at any step the next start finds the finished save and simply does it all again.
 */
#include "store/games/slot_private.h"

#include "store/disk/file.h"
#include "store/games/replays.h"
#include "store/store_private.h"

#include <string.h>
#include <time.h>

/* Half of the two seconds that a power cut may cost; the rest is for a slow disk. */
enum { SAVE_DELAY_MS = 1000 };

static bool is_unwritten(const struct slot *slot)
{
    return slot->session != NULL && session_revision(slot->session) != slot->written_revision;
}

static bool has_just_ended(const struct slot *slot)
{
    return is_unwritten(slot) && session_status(slot->session).over;
}

void slot_note_best(struct slot *slot)
{
    const struct result result = records_result(slot->session, time(NULL));
    const bool had_best = slot->has_best && slot->best.counts && slot->best.run == result.run;
    if (!result.over && records_would_change(slot_records(slot), &result) &&
        (records_beats(&result, had_best, slot->best.score) || (result.won && !had_best))) {
        slot->best = result;
        slot->has_best = true;
    }
}

void slot_owe(struct slot *slot, struct session *session)
{
    if (slot->owed_count == SLOT_OWED_LIMIT) {
        session_destroy(slot->owed[0]);
        memmove(slot->owed, slot->owed + 1, --slot->owed_count * sizeof(struct session *));
    }
    slot->owed[slot->owed_count++] = session;
}

/* The games that have ended uncredited, oldest first; NULL after the last. */
static const struct session *ended_game(const struct slot *slot, size_t place)
{
    if (place < slot->owed_count) {
        return slot->owed[place];
    }
    return place == slot->owed_count && has_just_ended(slot) ? slot->session : NULL;
}

/* Both of these credit the shelf even when the file cannot be read, so that play goes on. */
static bool update_inheritance(struct slot *slot, bool may_write, struct game_error *error)
{
    if (slot->shelf.rules->bequeath == NULL || ended_game(slot, 0) == NULL) {
        return true;
    }
    const bool is_current = may_write && shelf_read(&slot->shelf, SHELF_INHERITANCE, error);
    bool is_changed = false;
    for (size_t i = 0; ended_game(slot, i) != NULL; i++) {
        is_changed |= inheritance_credit(&slot->shelf.inheritance, ended_game(slot, i));
    }
    return is_current && (!is_changed || shelf_write(&slot->shelf, SHELF_INHERITANCE, error));
}

static bool update_records(struct slot *slot, bool may_write, struct game_error *error)
{
    bool ok = may_write && shelf_read(&slot->shelf, SHELF_RECORDS, error);
    bool is_changed = slot->has_best && replays_add_result(&slot->shelf, &slot->best);
    for (size_t i = 0; ended_game(slot, i) != NULL; i++) {
        const struct result result = records_result(ended_game(slot, i), time(NULL));
        is_changed |= replays_add_result(&slot->shelf, &result);
    }
    ok = ok && (!is_changed || shelf_write(&slot->shelf, SHELF_RECORDS, error));
    for (size_t i = 0; ok && ended_game(slot, i) != NULL; i++) {
        ok = replays_write(&slot->shelf, ended_game(slot, i), error);
    }
    return ok;
}

bool slot_settle(struct slot *slot, struct game_error *error)
{
    if (!slot->has_best && ended_game(slot, 0) == NULL) {
        return true;
    }
    struct lock lock = {0};
    const char *folder = store_directory(slot->store, STORE_STATE);
    const bool is_locked = folder == NULL || lock_folder(&lock, folder, error);
    const bool is_paid = update_inheritance(slot, is_locked, error);
    const bool is_recorded = update_records(slot, is_locked, error);
    lock_release(&lock);
    if (!is_paid || !is_recorded) {
        return false;
    }
    slot->has_best = false;
    while (slot->owed_count > 0) {
        session_destroy(slot->owed[--slot->owed_count]);
    }
    return true;
}

void slot_drop_session(struct slot *slot)
{
    if (has_just_ended(slot)) {
        slot_owe(slot, slot->session);
    } else {
        session_destroy(slot->session);
    }
    slot->session = NULL;
    slot->due = SLOT_NEVER;
}

/* Writes the session's save, or removes the save when `session` is NULL. */
static bool replace_save(struct slot *slot, const struct session *session, struct game_error *error)
{
    struct buffer path = {0};
    if (shelf_path(&slot->shelf, SHELF_SAVE, &path) == NULL) {
        return true;
    }
    struct buffer text = {0};
    /* The claim is asked for again, since a full disk may have had no room for it at the start. */
    bool ok = slot_claim(slot) || game_fail(error, (struct game_position){path.bytes, 0, 0},
                                            "another copy of Troika is playing this game");
    ok = ok && (!slot->is_save_in_the_way || shelf_repair(&slot->shelf, SHELF_SAVE, false, error));
    slot->is_save_in_the_way = slot->is_save_in_the_way && !ok;
    if (ok && session != NULL) {
        session_save(session, &text);
    }
    ok = ok && (session == NULL ? file_remove(path.bytes, error)
                                : file_write(path.bytes, &text, true, error));
    buffer_free(&text);
    buffer_free(&path);
    return ok;
}

static bool write_all(struct slot *slot, struct game_error *error)
{
    /* The save may be all that says that a reward is owed, so it stays until that is paid. */
    if (slot->owed_count > 0 && !slot_settle(slot, error)) {
        return false;
    }
    const bool is_saved = replace_save(slot, slot->session, error);
    if (!slot_settle(slot, error)) {
        return false;
    }
    return session_status(slot->session).over ? replace_save(slot, NULL, error) : is_saved;
}

void slot_clear_finished_save(struct slot *slot)
{
    struct game_error error;
    store_report(slot->store, slot_settle(slot, &error) && replace_save(slot, NULL, &error),
                 &error);
}

void slot_flush(struct slot *slot)
{
    slot->due = SLOT_NEVER;
    if (!is_unwritten(slot)) {
        return;
    }
    slot->seen_revision = session_revision(slot->session);
    slot_note_best(slot);
    struct game_error error;
    const bool ok = write_all(slot, &error);
    slot->written_revision = ok ? slot->seen_revision : slot->written_revision;
    store_report(slot->store, ok && store_has_folder(slot->store, STORE_STATE, &error), &error);
}

void slot_checkpoint(struct slot *slot, int64_t now)
{
    if (slot->session != NULL && session_revision(slot->session) != slot->seen_revision) {
        const bool is_urgent = slot->seen_revision == SLOT_UNSEEN || has_just_ended(slot);
        const int64_t due = is_urgent ? now : now + SAVE_DELAY_MS;
        slot->due = due < slot->due ? due : slot->due;
        slot->seen_revision = session_revision(slot->session);
        slot_note_best(slot);
    }
    if (now >= slot->due) {
        slot_flush(slot);
    }
}

int64_t slot_deadline(const struct slot *slot)
{
    return slot->due;
}

void slot_forget(struct slot *slot)
{
    struct game_error error;
    struct lock lock = {0};
    const char *folder = store_directory(slot->store, STORE_STATE);
    bool ok = shelf_repair(&slot->shelf, SHELF_INHERITANCE, false, &error) &&
              (folder == NULL || lock_folder(&lock, folder, &error)) &&
              shelf_read(&slot->shelf, SHELF_INHERITANCE, &error);
    /* The runs stay noted, so that none is paid again. */
    profile_free(&slot->shelf.inheritance.profile);
    ok = ok && shelf_write(&slot->shelf, SHELF_INHERITANCE, &error);
    lock_release(&lock);
    store_report(slot->store, ok, &error);
}
