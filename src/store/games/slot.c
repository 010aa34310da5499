/* Finding, claiming, resuming and beginning a game. */
#include "store/games/slot_private.h"

#include "game/memory.h"
#include "store/games/replays.h"
#include "store/levels/levels.h"
#include "store/store_private.h"

#include <stdlib.h>
#include <time.h>

struct slot *slot_open(struct store *store, const struct game_rules *rules)
{
    struct slot *slot = memory_allocate(1, sizeof *slot);
    slot->store = store;
    slot->shelf = (struct shelf){store, rules};
    slot->keeper = keeper_create(store, rules);
    slot->due = SLOT_NEVER;
    return slot;
}

void slot_close(struct slot *slot)
{
    if (slot == NULL) {
        return;
    }
    slot_leave(slot);
    keeper_destroy(slot->keeper);
    for (enum shelf_file file = 0; file < SHELF_FILE_COUNT; file++) {
        shelf_drop(&slot->shelf, file);
    }
    free(slot);
}

static const char *claim_path(const struct slot *slot, struct buffer *path)
{
    return store_path(slot->store, STORE_STATE, slot->shelf.rules->name, ".lock", path);
}

/* Play goes on without a lock that cannot be opened, such as one that root has left. */
static void check_locks(struct slot *slot)
{
    struct game_error error;
    struct buffer path = {0};
    if (claim_path(slot, &path) != NULL &&
        !(lock_is_usable(path.bytes, &error) &&
          lock_is_usable(store_path(slot->store, STORE_STATE, LOCK_OF_FOLDER, "", &path),
                         &error))) {
        store_warn(slot->store,
                   GAME_TEXT("Warning: without this lock, two copies may undo each other."),
                   &error);
    }
    buffer_free(&path);
    slot->are_locks_checked = true;
}

bool slot_claim(struct slot *slot)
{
    if (!slot->are_locks_checked) {
        check_locks(slot);
    }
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

/* Credits what a process that died had left only in its journal: a record, or a whole ending. */
static void credit_saved_game(struct slot *slot)
{
    if (records_add(&slot->shelf.records, &slot->shelf.saved_best) ||
        slot->shelf.records.has_guesses) {
        keeper_record(slot->keeper, &slot->shelf.saved_best);
    }
    if (is_save_finished(slot)) {
        slot_end(slot, slot->shelf.saved);
        shelf_drop(&slot->shelf, SHELF_SAVE);
    }
}

/* A finished save may also be one that another copy is about to credit. The claim tells. */
static void recover(struct slot *slot)
{
    struct game_error ignored;
    const bool was_claimed = slot->claim.is_held;
    if (!is_save_finished(slot) ||
        (slot_claim(slot) && shelf_read(&slot->shelf, SHELF_SAVE, &ignored))) {
        credit_saved_game(slot);
    }
    slot_wait(slot);
    if (!was_claimed) {
        lock_release(&slot->claim);
    }
}

/* The files may lack what has been earned here, so that is credited again. */
static void credit_unwritten(struct slot *slot)
{
    keeper_credit_unwritten(slot->keeper, &slot->shelf);
    records_add(&slot->shelf.records, &slot->progress.best);
    keeper_retry(slot->keeper);
}

enum slot_state slot_inspect(struct slot *slot, struct game_error *error)
{
    slot_wait(slot);
    shelf_drop(&slot->shelf, SHELF_SAVE);
    for (enum shelf_file file = 0; file < SHELF_FILE_COUNT; file++) {
        if (!shelf_read(&slot->shelf, file, error)) {
            slot->unreadable = file;
            return SLOT_UNREADABLE;
        }
    }
    credit_unwritten(slot);
    if (slot->session == NULL) {
        recover(slot);
    }
    return slot_waiting(slot) != NULL ? SLOT_UNFINISHED : SLOT_EMPTY;
}

const struct session *slot_waiting(const struct slot *slot)
{
    return is_save_finished(slot) ? NULL : slot->shelf.saved;
}

static void take_session(struct slot *slot, struct session *session, bool is_new)
{
    slot_keep(slot, session, is_new);
    slot->target = slot_find_target(slot);
}

enum slot_state slot_continue(struct slot *slot, struct game_error *error)
{
    slot_flush(slot);
    slot_drop_session(slot);
    const enum slot_state state = slot_inspect(slot, error);
    if (state == SLOT_UNFINISHED) {
        take_session(slot, slot->shelf.saved, false);
        slot->shelf.saved = NULL;
    }
    return state;
}

bool slot_has_good_copy(const struct slot *slot)
{
    return shelf_has_good_copy(&slot->shelf, slot->unreadable);
}

bool slot_blames_save(const struct slot *slot)
{
    return slot->unreadable == SHELF_SAVE;
}

bool slot_repair(struct slot *slot, struct game_error *error)
{
    slot_wait(slot);
    bool ok = true;
    for (enum shelf_file file = 0; ok && file < SHELF_FILE_COUNT; file++) {
        ok = shelf_repair(&slot->shelf, file, true, error);
    }
    return ok;
}

/* Reads the records and the inheritance again, since another copy may have added to them. */
static void refresh(struct slot *slot)
{
    struct game_error error;
    const bool has_records = shelf_repair(&slot->shelf, SHELF_RECORDS, true, &error);
    if (!shelf_repair(&slot->shelf, SHELF_INHERITANCE, true, &error) || !has_records) {
        store_report(slot->store, false, &error);
    }
    credit_unwritten(slot);
}

/* Whether abandoning a game counts as its end: it has an inheritance to leave, or is a daily. */
static bool needs_ending(const struct session *session)
{
    if (session == NULL) {
        return false;
    }
    const struct game_status status = session_status(session);
    const bool leaves_something = session_rules(session)->bequeath != NULL && status.reached > 0;
    return !status.over && (leaves_something || session_origin(session)->daily != 0) &&
           records_was_played(session);
}

/* Gets the files ready for a new game. After a game of its own the slot waits for nothing. */
static void make_way(struct slot *slot)
{
    struct game_error error;
    if (slot->session != NULL) {
        if (needs_ending(slot->session)) {
            slot_hand_over(slot);
            slot_end(slot, slot->session);
        }
        slot_drop_session(slot);
        if (keeper_is_idle(slot->keeper)) {
            refresh(slot);
        }
    } else {
        slot_wait(slot);
        const bool is_clear = shelf_repair(&slot->shelf, SHELF_SAVE, false, &error) ||
                              store_report(slot->store, false, &error);
        keeper_protect_save(slot->keeper, !is_clear);
        refresh(slot);
        credit_saved_game(slot);
        if (needs_ending(slot->shelf.saved)) {
            slot_end(slot, slot->shelf.saved);
        }
    }
    shelf_drop(&slot->shelf, SHELF_SAVE);
}

void slot_choose(struct slot *slot, struct game_outset outset)
{
    slot->outset = outset;
}

bool slot_has_choice(const struct slot *slot)
{
    return slot->outset.hero != NULL || slot->outset.tier != NULL;
}

static bool add_choice(const struct slot *slot, const struct level *level, struct profile *profile)
{
    struct game_error ignored;
    const char *feat = NULL;
    return !slot_has_choice(slot) ||
           slot->shelf.rules->set_out(level_data(level), &slot->outset, profile, &feat, &ignored);
}

bool slot_fits_choice(const struct slot *slot)
{
    const struct profile *origin = session_origin(slot->session)->profile;
    struct profile chosen = profile_copy(origin);
    bool fits = add_choice(slot, session_level(slot->session), &chosen);
    for (size_t i = 0; i < chosen.count; i++) {
        fits = fits && profile_get(origin, chosen.entries[i].name) == chosen.entries[i].value;
    }
    profile_free(&chosen);
    return fits;
}

void slot_begin(struct slot *slot, struct level *level, uint32_t seed, int32_t daily)
{
    level_retain(level); /* it may be the old game's */
    make_way(slot);
    struct profile profile = profile_copy(slot_inheritance(slot));
    add_choice(slot, level, &profile);
    const struct session_start start = {
        .seed = daily != 0 ? session_daily_seed(daily) : seed,
        .daily = daily,
        .run = replays_new_run(time(NULL)),
        .profile = &profile,
    };
    take_session(slot, session_create(level, &start), true);
    profile_free(&profile);
    level_release(level);
}

bool slot_start_again(struct store *store, const struct session *session, bool keeps_seed,
                      struct slot_start *start, struct game_error *error)
{
    const struct session_start *origin = session_origin(session);
    start->level = levels_reload(store, session_level(session), error);
    start->seed = keeps_seed ? origin->seed : session_next_seed(origin->seed);
    start->daily = origin->daily;
    return start->level != NULL;
}

struct session *slot_session(const struct slot *slot)
{
    return slot->session;
}
