/* Finding, claiming, resuming and beginning a game. */
#include "store/games/slot_private.h"

#include "game/memory.h"
#include "store/games/replays.h"
#include "store/levels/levels.h"
#include "store/store_private.h"

#include <stdlib.h>

struct slot *slot_open(struct store *store, const struct game_rules *rules)
{
    struct slot *slot = memory_allocate(1, sizeof *slot);
    slot->store = store;
    slot->shelf = (struct shelf){store, rules};
    slot->due = SLOT_NEVER;
    return slot;
}

void slot_leave(struct slot *slot)
{
    slot_flush(slot);
    slot_drop_session(slot);
    lock_release(&slot->claim);
}

void slot_close(struct slot *slot)
{
    if (slot == NULL) {
        return;
    }
    slot_leave(slot);
    for (size_t i = 0; i < slot->owed_count; i++) {
        session_destroy(slot->owed[i]);
    }
    for (enum shelf_file file = 0; file < SHELF_FILE_COUNT; file++) {
        shelf_drop(&slot->shelf, file);
    }
    free(slot);
}

static const char *claim_path(const struct slot *slot, struct buffer *path)
{
    return store_path(slot->store, STORE_STATE, slot->shelf.rules->name, ".lock", path);
}

bool slot_claim(struct slot *slot)
{
    struct buffer path = {0};
    const bool ok =
        claim_path(slot, &path) == NULL || lock_try(&slot->claim, path.bytes) != LOCK_BUSY;
    buffer_free(&path);
    return ok;
}

bool slot_take_over(struct slot *slot, struct game_error *error)
{
    struct buffer path = {0};
    const bool ok =
        claim_path(slot, &path) == NULL || lock_take_over(&slot->claim, path.bytes, error);
    buffer_free(&path);
    return ok;
}

static bool is_save_finished(const struct slot *slot)
{
    return slot->shelf.saved != NULL && session_status(slot->shelf.saved).over;
}

/* A finished save was left by a process that died before it had credited the game. */
static void adopt_finished_save(struct slot *slot)
{
    if (is_save_finished(slot)) {
        slot_owe(slot, slot->shelf.saved);
        slot->shelf.saved = NULL;
    }
}

static void finish_interrupted_game(struct slot *slot)
{
    struct game_error ignored;
    const bool was_claimed = slot->claim.is_held;
    if (slot_claim(slot) && shelf_read(&slot->shelf, SHELF_SAVE, &ignored) &&
        is_save_finished(slot)) {
        adopt_finished_save(slot);
        slot_clear_finished_save(slot);
    }
    if (!was_claimed) {
        lock_release(&slot->claim);
    }
}

/* What is owed is only on the shelf until it can be written, and reading the files would hide it.
 */
static void credit_again(struct slot *slot)
{
    struct game_error error;
    if (slot->owed_count > 0 || slot->has_best) {
        store_report(slot->store, slot_settle(slot, &error), &error);
    }
}

enum slot_state slot_inspect(struct slot *slot, struct game_error *error)
{
    shelf_drop(&slot->shelf, SHELF_SAVE);
    for (enum shelf_file file = 0; file < SHELF_FILE_COUNT; file++) {
        if (!shelf_read(&slot->shelf, file, error)) {
            slot->unreadable = file;
            return SLOT_UNREADABLE;
        }
    }
    if (is_save_finished(slot) && slot->session == NULL) {
        finish_interrupted_game(slot);
    }
    credit_again(slot);
    return slot_waiting(slot) != NULL ? SLOT_UNFINISHED : SLOT_EMPTY;
}

const struct session *slot_waiting(const struct slot *slot)
{
    return is_save_finished(slot) ? NULL : slot->shelf.saved;
}

static struct target find_target(struct slot *slot)
{
    const struct session_start *start = session_origin(slot->session);
    if (start->daily != 0) {
        const struct daily_record *daily = records_daily(slot_records(slot), start->daily);
        return daily == NULL ? (struct target){0}
                             : (struct target){daily->has_best, false, daily->score};
    }
    const struct record *record =
        records_find(slot_records(slot), level_id(session_level(slot->session)));
    return record == NULL
               ? (struct target){0}
               : (struct target){record->has_best, record->run == start->run, record->score};
}

static void take_session(struct slot *slot, struct session *session, uint64_t written_revision)
{
    slot->session = session;
    slot->target = find_target(slot);
    slot->seen_revision = written_revision;
    slot->written_revision = written_revision;
}

enum slot_state slot_continue(struct slot *slot, struct game_error *error)
{
    slot_flush(slot);
    slot_drop_session(slot);
    const enum slot_state state = slot_inspect(slot, error);
    if (state == SLOT_UNFINISHED) {
        take_session(slot, slot->shelf.saved, session_revision(slot->shelf.saved));
        slot->shelf.saved = NULL;
    }
    return state;
}

bool slot_has_good_copy(const struct slot *slot)
{
    return shelf_has_good_copy(&slot->shelf, slot->unreadable);
}

bool slot_repair(struct slot *slot, struct game_error *error)
{
    bool ok = true;
    for (enum shelf_file file = 0; ok && file < SHELF_FILE_COUNT; file++) {
        ok = shelf_repair(&slot->shelf, file, true, error);
    }
    return ok;
}

/* Gets the files ready for a new game. The save needs no reading while it is this slot's own. */
static void make_way(struct slot *slot)
{
    struct game_error error;
    bool ok = true;
    if (slot->session != NULL) {
        slot_note_best(slot);
        slot_drop_session(slot);
    } else {
        ok = shelf_repair(&slot->shelf, SHELF_SAVE, false, &error);
        slot->is_save_in_the_way = !ok;
        adopt_finished_save(slot);
    }
    shelf_drop(&slot->shelf, SHELF_SAVE);
    ok = shelf_repair(&slot->shelf, SHELF_RECORDS, true, &error) && ok;
    ok = shelf_repair(&slot->shelf, SHELF_INHERITANCE, true, &error) && ok;
    if (!ok) {
        store_report(slot->store, false, &error);
    }
    credit_again(slot);
}

void slot_begin(struct slot *slot, struct level *level, uint32_t seed, int32_t daily)
{
    level_retain(level); /* it may be the old game's */
    make_way(slot);
    const struct session_start start = {
        .seed = daily != 0 ? session_daily_seed(daily) : seed,
        .daily = daily,
        .run = replays_new_run(),
        .profile = slot_profile(slot),
    };
    take_session(slot, session_create(level, &start), SLOT_UNSEEN);
    level_release(level);
}

bool slot_restart(struct slot *slot, uint32_t seed, struct game_error *error)
{
    struct level *level = levels_reload(slot->store, session_level(slot->session), error);
    if (level == NULL) {
        return false;
    }
    slot_begin(slot, level, seed, 0);
    level_release(level);
    return true;
}

struct session *slot_session(const struct slot *slot)
{
    return slot->session;
}

static void read_once(struct slot *slot, enum shelf_file file)
{
    struct game_error ignored;
    if (!slot->shelf.was_read[file]) {
        shelf_read(&slot->shelf, file, &ignored);
    }
}

const struct records *slot_records(struct slot *slot)
{
    read_once(slot, SHELF_RECORDS);
    return &slot->shelf.records;
}

const struct profile *slot_profile(struct slot *slot)
{
    read_once(slot, SHELF_INHERITANCE);
    return &slot->shelf.inheritance.profile;
}

bool slot_record_before(const struct slot *slot, int64_t *record)
{
    *record = slot->target.exists ? slot->target.score : 0;
    return slot->target.exists;
}

bool slot_is_record(const struct slot *slot)
{
    if (slot->session == NULL) {
        return false;
    }
    const struct result result = records_result(slot->session, 0);
    const struct target *target = &slot->target;
    return records_beats(&result, target->exists, target->score) ||
           (result.counts && target->is_own && result.score == target->score);
}
