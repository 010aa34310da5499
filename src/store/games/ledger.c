#include "store/games/ledger.h"

#include "store/disk/lock.h"
#include "store/games/replays.h"
#include "store/store_private.h"

#include <string.h>

static void remove_entry(struct ledger *ledger, size_t place)
{
    struct ledger_entry *entry = &ledger->entries[place];
    session_destroy(entry->ended);
    memmove(entry, entry + 1, (--ledger->count - place) * sizeof *entry);
}

/* A later record of one game, or the same ending once more, says all that the earlier one did. */
static bool outdates(const struct result *later, const struct result *earlier)
{
    return later->run == earlier->run && later->over == earlier->over &&
           (!later->over || (later->score == earlier->score && later->counts == earlier->counts));
}

void ledger_add(struct ledger *ledger, struct ledger_entry entry)
{
    for (size_t i = ledger->count; i-- > 0;) {
        if (outdates(&entry.result, &ledger->entries[i].result)) {
            remove_entry(ledger, i);
        }
    }
    if (ledger->count == LEDGER_LIMIT) {
        remove_entry(ledger, 0);
    }
    ledger->entries[ledger->count++] = entry;
}

bool ledger_has_ending(const struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->count; i++) {
        if (ledger->entries[i].ended != NULL) {
            return true;
        }
    }
    return false;
}

static bool credit_inheritance(const struct ledger *ledger, struct shelf *shelf)
{
    bool is_changed = false;
    for (size_t i = 0; i < ledger->count; i++) {
        const struct session *ended = ledger->entries[i].ended;
        is_changed |= ended != NULL && store_lets_bequeath(shelf->store, ended) &&
                      inheritance_credit(&shelf->inheritance, ended);
    }
    return is_changed;
}

void ledger_credit_shelf(const struct ledger *ledger, struct shelf *shelf)
{
    credit_inheritance(ledger, shelf);
    for (size_t i = 0; i < ledger->count; i++) {
        records_add(&shelf->records, &ledger->entries[i].result);
    }
}

static bool settle_inheritance(const struct ledger *ledger, struct shelf *shelf,
                               struct game_error *error)
{
    if (shelf->rules->bequeath == NULL || !ledger_has_ending(ledger)) {
        return true;
    }
    return shelf_read(shelf, SHELF_INHERITANCE, error) &&
           (!credit_inheritance(ledger, shelf) || shelf_write(shelf, SHELF_INHERITANCE, error));
}

static bool settle_records(const struct ledger *ledger, struct shelf *shelf,
                           struct game_error *error)
{
    if (!shelf_read(shelf, SHELF_RECORDS, error)) {
        return false;
    }
    struct records before = records_copy(&shelf->records);
    bool is_changed = shelf->records.has_guesses;
    for (size_t i = 0; i < ledger->count; i++) {
        is_changed |= records_add(&shelf->records, &ledger->entries[i].result);
    }
    bool ok = !is_changed || shelf_write(shelf, SHELF_RECORDS, error);
    for (size_t i = 0; ok && i < ledger->count; i++) {
        const struct session *ended = ledger->entries[i].ended;
        ok = ended == NULL || replays_write(shelf, ended, error);
    }
    if (ok) {
        replays_prune(shelf, &before);
    }
    records_free(&before);
    return ok;
}

static bool tell_observer(const struct ledger *ledger, const struct shelf *shelf,
                          struct game_error *error)
{
    const struct store_observer *observer = &shelf->store->observer;
    bool ok = true;
    for (size_t i = 0; ok && observer->credited != NULL && i < ledger->count; i++) {
        const struct ledger_entry *entry = &ledger->entries[i];
        const struct credit credit = {shelf->rules, &shelf->records, &entry->result, entry->ended};
        ok = observer->credited(observer->context, &credit, error);
    }
    return ok;
}

bool ledger_settle(struct ledger *ledger, const struct store *store, const struct game_rules *rules,
                   struct game_error *error)
{
    if (ledger->count == 0) {
        return true;
    }
    struct shelf shelf = {store, rules};
    struct lock lock = {0};
    const bool is_locked = lock_folder(&lock, store_directory(store, STORE_STATE), error);
    /* One file being unreadable is no reason to leave the other unwritten. */
    const bool is_inherited = is_locked && settle_inheritance(ledger, &shelf, error);
    const bool is_recorded =
        is_locked && settle_records(ledger, &shelf, error) && tell_observer(ledger, &shelf, error);
    lock_release(&lock);
    shelf_drop(&shelf, SHELF_RECORDS);
    shelf_drop(&shelf, SHELF_INHERITANCE);
    if (is_inherited && is_recorded) {
        ledger_clear(ledger);
    }
    return is_inherited && is_recorded;
}

void ledger_clear(struct ledger *ledger)
{
    while (ledger->count > 0) {
        remove_entry(ledger, ledger->count - 1);
    }
}
