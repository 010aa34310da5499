/* What a benchmark was asked for, and the threads that do it. */
#ifndef TESTS_BENCH_HEXED_CREW_H
#define TESTS_BENCH_HEXED_CREW_H

#include "game/hexed/bots/watch.h"

enum { CREW_LIMIT = 64 };

struct crew {
    struct level *levels[CREW_LIMIT]; /* one a thread, since sessions count their uses of one */
    int32_t size;
    const struct hexed_level *content; /* that of the first */
    struct watch_orders orders;
    uint32_t first_seed;
    int32_t runs;
    int32_t verbosity;
};

/* Reads `descent` with a file, which may be NULL, over it. Prints any error and returns false. */
bool crew_load(struct crew *crew, const char *path);

void crew_free(struct crew *crew);

/* The first `runs` seeds that suit the course. The caller frees them. */
uint32_t *crew_seeds(const struct crew *crew);

/* Calls `work` once for each number below `count`, on all threads. */
void crew_share(const struct crew *crew, size_t count,
                void (*work)(void *task, struct level *level, size_t number), void *task);

/* Adds the gift with an id to a course. Prints why not and returns false. */
bool crew_add_gift(const struct crew *crew, struct ini_span id, struct course *course);

/* The id of a definition. */
const char *crew_id(const struct crew *crew, int32_t place);

/* Whether a definition is a weapon, a relic or a hex that a run can come by. */
bool crew_is_gear(const struct crew *crew, int32_t place);

#endif
