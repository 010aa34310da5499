/* Entering games, inside a transaction. */
#ifndef HOST_DATA_BOARDS_RESULTS_H
#define HOST_DATA_BOARDS_RESULTS_H

#include "host/data/boards/report.h"
#include "host/data/db/db.h"

/* Entering one again changes nothing. Nor does one whose player or level has gone. */
void results_enter(struct db *db, const struct report *report);

/* What became of a game that has been through the above. */
struct placing results_place(struct db *db, int64_t player, uint64_t run, uint64_t moves_mark);

#endif
