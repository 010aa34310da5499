/* What the files of host/data may do with boards inside a transaction of their own. */
#ifndef HOST_DATA_BOARDS_BOARDS_PRIVATE_H
#define HOST_DATA_BOARDS_BOARDS_PRIVATE_H

#include "host/data/boards/boards.h"

/* The number of a board, or 0. */
int64_t board_find(struct db *db, const struct board_key *key);

/* The same, adding the board if it is new. */
int64_t board_add(struct db *db, const struct board_key *key);

/* The key of a board's number. */
struct board_key board_key_read(struct db *db, int64_t board);

/* Fills in a page's `own` and `total`. */
void board_read_own(struct db *db, int64_t board, struct board_view view, struct board_entry *own,
                    int64_t *total);

#endif
