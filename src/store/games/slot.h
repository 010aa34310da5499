/*
 * A game with its files: the save and its journal, the records, the inheritance and the replays.
 * Every front end plays through one, changes its session directly, and leaves the rest to it.
 *
 *     if (!slot_claim(slot)) { ask, then slot_take_over }
 *     slot_continue or slot_begin
 *     after every frame or answer, and at slot_deadline: slot_checkpoint
 *     slot_close
 *
 * Writing never fails a call here: see store_take_warning. `now` is milliseconds on a steady clock.
 */
#ifndef STORE_GAMES_SLOT_H
#define STORE_GAMES_SLOT_H

#include "store/games/records.h"

#define SLOT_NEVER INT64_MAX

struct slot;

enum slot_state {
    SLOT_EMPTY,
    SLOT_UNFINISHED,
    SLOT_UNREADABLE, /* the save, records or inheritance: the error names it, its fault says why */
};

/* Reads and locks nothing yet. The store outlives it. */
struct slot *slot_open(struct store *store, const struct game_rules *rules);

/* Leaves the game and releases the slot. Takes NULL. */
void slot_close(struct slot *slot);

/* Looks at the files, for a menu, and needs no claim. */
enum slot_state slot_inspect(struct slot *slot, struct game_error *error);

/* The unfinished game that slot_inspect found, to describe; else NULL. */
const struct session *slot_waiting(const struct slot *slot);

/* Makes the game this process's own, for all that follows. False when another copy is playing. */
bool slot_claim(struct slot *slot);

/* Asks that copy to save and exit, waits a few seconds at most, and claims the game. */
bool slot_take_over(struct slot *slot, struct game_error *error);

/* Resumes the saved game. There is a session afterwards only when it returns SLOT_UNFINISHED. */
enum slot_state slot_continue(struct slot *slot, struct game_error *error);

/* After SLOT_UNREADABLE: whether the file that was named has a last good copy. */
bool slot_has_good_copy(const struct slot *slot);

/* The same: whether that file is the save or its journal. */
bool slot_blames_save(const struct slot *slot);

/* Sets each unreadable file aside, with its last good copy in its place where there is one. */
bool slot_repair(struct slot *slot, struct game_error *error);

/*
 * Begins a game in place of any other, which keeps what it has earned. Unreadable files are set
 * aside. With a `daily` date the seed is that day's. The slot takes its own reference to the level.
 */
void slot_begin(struct slot *slot, struct level *level, uint32_t seed, int32_t daily);

/*
 * Has every game that begins from now on take a hero and a tier, where its level offers them. A
 * daily takes neither. The ids are borrowed.
 */
void slot_choose(struct slot *slot, struct game_outset outset);

/* Whether either has been chosen. */
bool slot_has_choice(const struct slot *slot);

/* Whether the game in play began with that choice. */
bool slot_fits_choice(const struct slot *slot);

/* What slot_begin is given. */
struct slot_start {
    struct level *level; /* a reference of its own */
    uint32_t seed;
    int32_t daily;
};

/*
 * What "restart" begins after a game: its level, read again from the file, on the same seed or the
 * next. A daily stays that day's.
 */
bool slot_start_again(struct store *store, const struct session *session, bool keeps_seed,
                      struct slot_start *start, struct game_error *error);

/* The game in play, borrowed until the next begins or the slot is left; else NULL. */
struct session *slot_session(const struct slot *slot);

/*
 * Has the moves so far written, and the end of a game with its record, reward and replay. It never
 * waits for the disk. A game may end, be undone and end again.
 */
void slot_checkpoint(struct slot *slot, int64_t now);

/* When slot_checkpoint is next needed if nothing else changes, or SLOT_NEVER. */
int64_t slot_deadline(const struct slot *slot);

/* Waits until everything is on the disk. */
void slot_flush(struct slot *slot);

/* Waits for the moves up to the last checkpoint only. The one call that another thread may make. */
void slot_rescue(struct slot *slot);

/* Says that commands took long. Loading would redo that work, so the next save comes sooner. */
void slot_note_work(struct slot *slot, int64_t milliseconds);

/* Writes everything, ends the session and gives up the claim: for going back to a menu. */
void slot_leave(struct slot *slot);

/* The records as of the last checkpoint, empty when they cannot be read. Never NULL. */
const struct records *slot_records(struct slot *slot);

/* What they know of a level as it is now, or NULL. Only this tells that a record is outdated. */
const struct record *slot_record(struct slot *slot, const char *level);

/* Whether the level, or the day's daily, had a record when this game began or was resumed. */
bool slot_record_before(const struct slot *slot, int64_t *record);

/* Whether the game in play has had help, or its puzzle has in an earlier attempt. */
bool slot_is_assisted(const struct slot *slot);

/* Whether the game in play, as it stands, beats that record or sets the first. */
bool slot_is_record(const struct slot *slot);

/* What earlier runs have left, as of the last checkpoint. Never NULL. */
const struct profile *slot_inheritance(struct slot *slot);

/* Empties the inheritance. Needs no claim. */
void slot_forget(struct slot *slot);

#endif
