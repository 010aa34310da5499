/* What a slot knows of the records and the inheritance, and how its game stands against them. */
#include "store/games/slot_private.h"

#include "store/games/reveals.h"
#include "store/games/versions.h"
#include "store/store_private.h"

static void read_once(struct slot *slot, enum shelf_file file)
{
    struct game_error ignored;
    if (!slot->shelf.was_read[file]) {
        shelf_read(&slot->shelf, file, &ignored);
    }
}

/* The record of the level being played. Its fingerprint is not taken if there are none. */
static const struct record *find_record(const struct slot *slot)
{
    const struct records *records = &slot->shelf.records;
    struct level *level = session_level(slot->session);
    return records->level_count == 0
               ? NULL
               : records_find_version(records, level_id(level), level_fingerprint(level));
}

/* It needs no review of the records, which would parse every level that has one. */
struct target slot_find_target(struct slot *slot)
{
    read_once(slot, SHELF_RECORDS);
    const struct session_start *start = session_origin(slot->session);
    if (start->daily != 0) {
        const struct daily_record *daily =
            records_daily(&slot->shelf.records, records_daily_level(slot->session), start->daily);
        return daily == NULL ? (struct target){0}
                             : (struct target){daily->has_best, false, daily->score};
    }
    const struct record *record = find_record(slot);
    return record == NULL
               ? (struct target){0}
               : (struct target){record->has_best, record->run == start->run, record->score};
}

const struct records *slot_records(struct slot *slot)
{
    read_once(slot, SHELF_RECORDS);
    return &slot->shelf.records;
}

const struct record *slot_record(struct slot *slot, const char *level)
{
    read_once(slot, SHELF_RECORDS);
    versions_review(&slot->shelf.records, slot->store, slot->shelf.rules, level);
    return records_find(&slot->shelf.records, level);
}

const struct profile *slot_inheritance(struct slot *slot)
{
    read_once(slot, SHELF_INHERITANCE);
    return &slot->shelf.inheritance.profile;
}

bool slot_record_before(const struct slot *slot, int64_t *record)
{
    *record = slot->target.exists ? slot->target.score : 0;
    return slot->target.exists;
}

bool slot_is_assisted(const struct slot *slot)
{
    if (session_status(slot->session).assisted) {
        return true;
    }
    const struct record *record = find_record(slot);
    const struct result result = records_result(slot->session, 0);
    return (record != NULL && record->is_spoilt) || reveals_hold(&slot->shelf.records, &result);
}

bool slot_is_record(const struct slot *slot)
{
    if (slot->session == NULL) {
        return false;
    }
    const struct result result = records_result(slot->session, 0);
    const struct target *target = &slot->target;
    if (slot_is_assisted(slot)) {
        return false;
    }
    return records_beats(&result, target->exists, target->score) ||
           (result.counts && target->is_own && result.score == target->score);
}

void slot_forget(struct slot *slot)
{
    struct game_error error;
    struct lock lock = {0};
    const char *folder = store_directory(slot->store, STORE_STATE);
    slot_wait(slot);
    bool ok = shelf_repair(&slot->shelf, SHELF_INHERITANCE, false, &error) &&
              (folder == NULL || lock_folder(&lock, folder, &error)) &&
              shelf_read(&slot->shelf, SHELF_INHERITANCE, &error);
    /* The runs stay noted, so that none is paid again. */
    profile_free(&slot->shelf.inheritance.profile);
    ok = ok && (folder == NULL || shelf_write(&slot->shelf, SHELF_INHERITANCE, &error));
    lock_release(&lock);
    store_report(slot->store, ok, &error);
}
