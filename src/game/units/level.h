/* A level of Units: a sandbox, drawn or generated, or a puzzle. */
#ifndef GAME_UNITS_LEVEL_H
#define GAME_UNITS_LEVEL_H

#include "game/units/course.h"

enum { LEVEL_NAME_SIZE = 160, LEVEL_TEXT_SIZE = 640 };

/* The first four places in this legend are the bits of enum units_cell. */
#define BOARD_LEGEND ".#*%U&"
enum { BOARD_UNIT = 4, BOARD_UNIT_ON_MARK };

struct range {
    int32_t low;
    int32_t high;
};

struct units_level {
    char name[LEVEL_NAME_SIZE];
    char description[LEVEL_TEXT_SIZE];
    char group[LEVEL_NAME_SIZE];
    int32_t order;

    struct grid board; /* without cells when the field is generated */
    struct point *starts;
    size_t start_count;
    struct range side;
    int32_t width; /* 0 for the side */
    int32_t height;
    enum units_terrain terrain;
    int32_t corridor;
    int32_t loops;
    int32_t rock;
    struct range units; /* those placed at random */
    int32_t marks;
    bool gather;

    bool is_puzzle;
    char hint[LEVEL_TEXT_SIZE];
    struct course course; /* without cells when it is generated */
    struct course_recipe recipe;
};

extern const struct game_section units_sections[];
extern const struct field units_puzzle_fields[];
extern const char *const units_terrain_names[];

void *units_level_parse(const struct ini *ini, struct game_level_info *info,
                        struct game_error *error);
void units_level_free(void *level);

/* The table's fingerprint, and a puzzle's part in it. */
uint64_t units_fingerprint(const void *data);
uint64_t units_puzzle_fingerprint(const struct units_level *level);

/* Reads [puzzle] and [course]. */
bool units_level_read_puzzle(struct units_level *level, const struct ini *ini,
                             struct game_error *error);

/* Checks a puzzle's par against the solver. */
bool units_level_prove(const void *level, const struct ini *ini, struct game_error *error);

/* Fails at the first of `keys`, which end with NULL, that a section sets beside [`other`]. */
bool units_level_forbid(const struct ini_section *section, const char *const *keys,
                        const char *other, struct game_error *error);

/* Takes a number off a line. */
bool units_read_number(struct ini_span *rest, const char *what, int32_t low, int32_t high,
                       int32_t *number, struct game_error *error);

/* Takes `X Y`, a cell of `grid`, off a line. */
bool units_read_cell(struct ini_span *rest, const struct grid *grid, struct point *cell,
                     struct game_error *error);

/* Fails unless nothing is left of a line. */
bool units_read_end(struct ini_span rest, struct game_error *error);

/* Writes [board], and [crowd] for the starts that it cannot show, or for all when `in_order`. */
void units_write_board(const struct grid *field, const struct point *starts, size_t count,
                       bool in_order, struct buffer *out);

/* Turns a Moving AI map and scenario into a level. */
bool units_import(const struct game_import *import, struct buffer *out, struct game_error *error);

/* A field of cubes and floor as the level describes it. It always has a free cell. */
struct grid units_terrain_generate(const struct units_level *level, struct random *random);

#endif
