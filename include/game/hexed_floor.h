/* Hexed's floors, whole and before play, for those who design them. */
#ifndef GAME_HEXED_FLOOR_H
#define GAME_HEXED_FLOOR_H

#include "game/level.h"

/* How far the making of a floor has come. */
enum hexed_stage {
    HEXED_STAGE_ENDS, /* an entry in the first row and an exit in the last */
    HEXED_STAGE_PATH, /* the blocks on the way between them as `*`, and other links as `.` */
    HEXED_STAGE_FULL, /* terrain, objects and enemies */
    HEXED_STAGE_COUNT,
};

struct hexed_entry;
struct hexed_floor;

/*
 * The floor that a run of a level of Hexed meets on this seed; the camp is 0. A `side` other than
 * 0 replaces the level's size. NULL when there is no such floor or size. The level must outlive it.
 * The run has no inheritance, and takes the first of each two routes.
 */
struct hexed_floor *hexed_floor_create(const struct level *level, uint32_t seed, int32_t number,
                                       int32_t side, struct game_error *error);

/*
 * The same in the region with this id, or in any for NULL. The fault is GAME_FAULT_MISSING when
 * there is no such region, or when it has no such floor.
 */
struct hexed_floor *hexed_floor_create_in(const struct level *level, const char *region,
                                          uint32_t seed, int32_t number, int32_t side,
                                          struct game_error *error);

/* The first floor after the camp that lies in the region with this id; 1 for NULL, or if none. */
int32_t hexed_floor_first(const struct level *level, const char *region);

/* Releases it. Takes NULL. */
void hexed_floor_destroy(struct hexed_floor *floor);

/* The name of its region or its own, in English; "" for none. */
const char *hexed_floor_name(const struct hexed_floor *floor);

/* A stage as a grid of ASCII characters, which the caller frees. */
struct grid hexed_floor_draw(const struct hexed_floor *floor, enum hexed_stage stage);

/* The terrain, object or enemy that the full stage shows in one of its cells. It is the level's. */
const struct hexed_entry *hexed_floor_at(const struct hexed_floor *floor, struct point cell);

/* Adds `seed`, `floor`, `size`, `rows` and the rest of the floor to an open object. */
void hexed_floor_describe(const struct hexed_floor *floor, struct json *json);

/* Adds `stages`, the rows of each stage, to an open object. */
void hexed_floor_describe_stages(const struct hexed_floor *floor, struct json *json);

#endif
