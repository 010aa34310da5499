/* Replays of games that were played elsewhere. */
#ifndef HOST_DATA_INTAKE_SUBMIT_H
#define HOST_DATA_INTAKE_SUBMIT_H

#include "host/data/boards/placing.h"
#include "host/data/db/db.h"

enum { SUBMIT_SIZE_LIMIT = 4 << 20, SUBMIT_WORK_MS = 5000 };

struct submission {
    const struct game_rules *const *games; /* ends with NULL */
    struct game_source replay;
    int64_t player;
    int64_t now;
    int32_t work_ms; /* the processor time that playing it may take */
};

/* Plays a replay on the shipped level and enters it on the open board, or says why not. */
bool submit(struct db *db, const struct submission *submission, struct placing *placing,
            struct game_error *error);

#endif
