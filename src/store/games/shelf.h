/* A game's three sealed files, and what was last read from each. */
#ifndef STORE_GAMES_SHELF_H
#define STORE_GAMES_SHELF_H

#include "store/games/inheritance.h"
#include "store/games/records.h"

enum shelf_file { SHELF_SAVE, SHELF_RECORDS, SHELF_INHERITANCE, SHELF_FILE_COUNT };

/* Ready with `store` and `rules` set and the rest zero. */
struct shelf {
    const struct store *store;
    const struct game_rules *rules;
    struct session *saved;    /* with its journal played; NULL when there is no save */
    struct result saved_best; /* the best that it stood in the save or that journal */
    struct records records;
    struct inheritance inheritance;
    bool was_read[SHELF_FILE_COUNT];
};

/* Replaces `path` with that of a file and returns its text; NULL when the store has no folder. */
const char *shelf_path(const struct shelf *shelf, enum shelf_file file, struct buffer *path);

/* The same for the journal of the save. */
const char *shelf_journal_path(const struct shelf *shelf, struct buffer *path);

/* Reads a file anew. A missing one is empty. An error, or having no folder, changes nothing. */
bool shelf_read(struct shelf *shelf, enum shelf_file file, struct game_error *error);

/* Writes the records or the inheritance. The caller holds the folder's lock. */
bool shelf_write(const struct shelf *shelf, enum shelf_file file, struct game_error *error);

/* Whether a file's last good copy can be read. */
bool shelf_has_good_copy(const struct shelf *shelf, enum shelf_file file);

/*
 * Reads a file, and sets it aside when it cannot. With `restore`, its last good copy is read in its
 * place if there is one.
 */
bool shelf_repair(struct shelf *shelf, enum shelf_file file, bool restore,
                  struct game_error *error);

/* Reads and reviews a game's records into `{0}`. No file means no records. */
bool shelf_load_records(const struct store *store, const struct game_rules *rules,
                        struct records *records, struct game_error *error);

/* Releases what was read from a file. */
void shelf_drop(struct shelf *shelf, enum shelf_file file);

#endif
