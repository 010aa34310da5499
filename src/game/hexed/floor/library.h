/* A level's regions, blocks and hand-drawn floors, checked and ready for use. */
#ifndef GAME_HEXED_FLOOR_LIBRARY_H
#define GAME_HEXED_FLOOR_LIBRARY_H

#include "game/hexed/floor/block.h"
#include "game/hexed/floor/drawn.h"

struct floor_library {
    struct floor_regions regions;
    struct floor_block *blocks; /* those that are dealt */
    size_t block_count;
    struct floor_drawn *drawn[HEXED_FLOOR_LIMIT + 1]; /* NULL for a generated floor */
};

/*
 * Reads those sections, once the level has its definitions and its tuning, and makes sure that
 * every floor of a run can be made. NULL on an error.
 */
struct floor_library *floor_library_parse(const struct hexed_level *level, const struct ini *ini,
                                          struct game_error *error);

/* Whether a region is one of those that a generated floor of this number may be in. */
bool floor_library_offers(const struct hexed_level *level, int32_t region, int32_t number);

/* Whether an ending leads on to a drawn floor of this number. */
bool floor_library_has_finale(const struct hexed_level *level, int32_t number);

/* Whether a run can stand on the floor of this number. */
bool floor_library_has_floor(const struct hexed_level *level, int32_t number);

/* Releases it. Takes NULL. */
void floor_library_free(struct floor_library *library);

#endif
