/* What slot.c, slot_write.c and slot_records.c share. */
#ifndef STORE_GAMES_SLOT_PRIVATE_H
#define STORE_GAMES_SLOT_PRIVATE_H

#include "store/disk/lock.h"
#include "store/games/journal.h"
#include "store/games/keeper.h"
#include "store/games/slot.h"

/* The record that a game set out to beat. */
struct target {
    bool exists;
    bool is_own; /* this game set it before it was resumed */
    int64_t score;
};

/* How much of the game in play the keeper has been given. */
struct progress {
    bool is_changed;    /* there are moves, or a whole new game, that it lacks */
    bool is_unsynced;   /* it has lines that a power cut would lose */
    bool is_behind;     /* it has failed, and needs a new save */
    bool has_save;      /* it has a save for the next lines to follow */
    bool has_lines;     /* and has been given some since */
    size_t room;        /* the bytes that the journal may still grow by */
    struct result best; /* which a hint or an undo may follow */
    bool is_best_unwritten;
};

struct slot {
    struct store *store;
    struct shelf shelf; /* what the files held, and all that has been earned since */
    struct keeper *keeper;
    struct lock claim;
    bool are_locks_checked;
    enum shelf_file unreadable; /* the file that was last named */

    struct game_outset outset;
    struct session *session;
    struct target target;
    struct journal_writer journal;
    struct progress progress;

    bool has_moves;     /* there have been some since the slot was last left */
    bool awaits_answer; /* whether a save or a sync has worked */
    int64_t next_sync;
    int64_t due;
};

/* Makes a session the game in play. */
void slot_keep(struct slot *slot, struct session *session, bool is_new);

/* The record that the game in play has to beat. */
struct target slot_find_target(struct slot *slot);

/* Gives the keeper the moves that it lacks. */
void slot_hand_over(struct slot *slot);

/* Gives the keeper what the game in play has earned, and ends the session. */
void slot_drop_session(struct slot *slot);

/* Credits a finished or abandoned game, and has its save removed. */
void slot_end(struct slot *slot, const struct session *session);

/* Waits for the keeper, and takes its answer. */
void slot_wait(struct slot *slot);

#endif
