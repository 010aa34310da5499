/* What slot.c, which opens and begins games, shares with slot_write.c, which keeps them. */
#ifndef STORE_GAMES_SLOT_PRIVATE_H
#define STORE_GAMES_SLOT_PRIVATE_H

#include "store/disk/lock.h"
#include "store/games/shelf.h"
#include "store/games/slot.h"

#define SLOT_UNSEEN UINT64_MAX /* the revision of a game that has just begun */

enum { SLOT_OWED_LIMIT = 16 };

/* The record that a game set out to beat. */
struct target {
    bool exists;
    bool is_own; /* this game set it before it was resumed */
    int64_t score;
};

struct slot {
    struct store *store;
    struct shelf shelf;
    struct lock claim;
    enum shelf_file unreadable; /* the file that was last named */
    bool is_save_in_the_way;    /* an unreadable one that could not be set aside */

    struct session *session;
    struct target target;
    uint64_t seen_revision;
    uint64_t written_revision;
    int64_t due;

    /* The best of an unfinished game since the last write, which a hint or an undo may follow. */
    struct result best;
    bool has_best;

    /* Games that ended and were left before their end could be written, oldest first. */
    struct session *owed[SLOT_OWED_LIMIT];
    size_t owed_count;
};

/* Remembers how the session stands, if that is its best so far. */
void slot_note_best(struct slot *slot);

/* Takes a finished game over, to credit it at the next slot_settle. */
void slot_owe(struct slot *slot, struct session *session);

/* Ends the session, and keeps whatever its records and the inheritance are still owed. */
void slot_drop_session(struct slot *slot);

/* Credits what is owed to the shelf, and to the files if it can. */
bool slot_settle(struct slot *slot, struct game_error *error);

/* Credits a finished save that has been taken over, and removes it. */
void slot_clear_finished_save(struct slot *slot);

#endif
