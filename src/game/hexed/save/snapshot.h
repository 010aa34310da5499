/*
 * A state as a save spells it: numbers as they are, and definitions by id. The sections are [run],
 * [deeds], the grids [terrain] and [seen], and a table for each enum part. A glyph in [terrain] is
 * the first terrain that has it; the cells of any other are marked in a grid [terrain ID].
 */
#ifndef GAME_HEXED_SAVE_SNAPSHOT_H
#define GAME_HEXED_SAVE_SNAPSHOT_H

#include "game/format/table.h"
#include "game/hexed/world/query.h"

#define SNAPSHOT_SEEN_LEGEND "?."
#define SNAPSHOT_MASK_LEGEND ".x"

struct run_record {
    struct hexed_state state;
    struct ini_span killer;
    struct ini_span blow;
    struct ini_span weapon;
    struct ini_span passive;
    struct ini_span active;
    struct ini_span tier;
    struct ini_span pack;
    struct ini_span on_offer;
    struct ini_span ware;
    struct ini_span known;
    struct ini_span who;
    struct ini_span relics;
    struct ini_span region;
    struct ini_span rule;
    struct ini_span route;
    struct ini_span surprise;
    struct ini_span ending;
    struct ini_span last_hexes;
    struct ini_span last_relics;
    struct ini_span freed;
    struct ini_span keepsake;
};

enum part {
    PART_HEX,
    PART_STACK,
    PART_ENEMY,
    PART_OBJECT,
    PART_MEMORY,
    PART_LAIR,
    PART_TIMER,
    PART_COUNT
};

/* A row of one of the tables. */
struct part_record {
    struct ini_span kind;
    struct ini_span wares;
    struct ini_span mark;
    struct hexed_hex hex;
    struct hexed_enemy enemy;
    struct hexed_object object;
    struct point at; /* a memory's, a lair's or a timer's */
    int16_t slot;    /* of a stack, from 1 */
    int16_t spares;
    int16_t left;
};

extern const struct field snapshot_run_fields[];
extern const struct table snapshot_tables[PART_COUNT];

/* Fills in the table for [deeds], which reads and writes an array of DEED_COUNT numbers. */
void snapshot_deed_fields(struct field fields[DEED_COUNT]);

/* Spells the glyph of each terrain, by its place. */
void snapshot_terrain_legend(const struct hexed_level *level, char legend[HEXED_TERRAIN_LIMIT + 1]);

#endif
