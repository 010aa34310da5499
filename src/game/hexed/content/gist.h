/* What a section's keys add to a level's fingerprint, noted while they are at hand. */
#ifndef GAME_HEXED_CONTENT_GIST_H
#define GAME_HEXED_CONTENT_GIST_H

#include "game/field.h"

/* What a run can meet that is not named by an id. */
enum hexed_source {
    SOURCE_LOOT = 1 << 0,   /* a random item */
    SOURCE_TRAIL = 1 << 1,  /* the terrain that the trait or effect leaves */
    SOURCE_RELICS = 1 << 2, /* a random relic */
    SOURCE_ELITES = 1 << 3, /* a mark on an enemy */
};

struct hexed_gist {
    uint64_t values;      /* a sum over the keys that hold one value, */
    uint64_t lists;       /* and one over those that hold a list */
    const int16_t *named; /* the definitions that the lists mention */
    int32_t named_count;
    uint32_t sources; /* that they draw on */
};

struct hexed_level;

/* The gist of a struct that `fields` have just been read into. Every definition must have its id.
 */
struct hexed_gist hexed_gist_of(struct hexed_level *level, const struct field *fields,
                                const void *draft, const void *defaults);

#endif
