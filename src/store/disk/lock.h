/* Locks that the kernel keeps, so that none outlives its process. */
#ifndef STORE_DISK_LOCK_H
#define STORE_DISK_LOCK_H

#include "game/error.h"

#define LOCK_OF_FOLDER ".lock"

enum lock_answer {
    LOCK_TAKEN,
    LOCK_BUSY,
    LOCK_IMPOSSIBLE, /* a read-only disk, or one without locks */
};

/* `{0}` is not held. */
struct lock {
    bool is_held;
    int descriptor;
    bool has_turn; /* at a folder, among this process's threads */
};

/* Takes the lock of this path if it is free, making its file and folder. */
enum lock_answer lock_try(struct lock *lock, const char *path);

/* Asks whoever holds it to end, and waits a few seconds for it. False when it stays busy. */
bool lock_take_over(struct lock *lock, const char *path, struct game_error *error);

/*
 * Waits for the lock under which the files of a folder are changed. False when it stays busy.
 * Either way lock_release follows.
 */
bool lock_folder(struct lock *lock, const char *folder, struct game_error *error);

/* Lets go, if it is held. */
void lock_release(struct lock *lock);

/* False when a lock's file is there but cannot be opened. Not for one that this thread holds. */
bool lock_is_usable(const char *path, struct game_error *error);

#endif
