/* A level of Units: a sandbox, drawn or generated, or a puzzle. */
#ifndef GAME_UNITS_LEVEL_LEVEL_H
#define GAME_UNITS_LEVEL_LEVEL_H

#include "game/core/label.h"
#include "game/units/puzzle/generator.h"
#include "game/units/solid/footing.h"

enum { HINT_SIZE = 640 };

enum goals { GOALS_ANY, GOALS_OWN };

struct range {
    int32_t low;
    int32_t high;
};

/* What [puzzle] and [course] say. */
struct puzzle_text {
    struct course course; /* without cells when it is generated */
    struct course_recipe recipe;
    struct ini_span solution;
    char hint[HINT_SIZE];
};

struct units_level {
    int32_t rules_version;
    struct label label;
    struct ini_span side_text;
    struct ini_span units_text;

    struct grid board; /* without cells when the field is generated */
    struct point *starts;
    struct place *own_marks; /* one for each start */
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
    bool solid;
    enum goals goals;
    struct units_prices prices;

    struct lab_text *lab; /* NULL unless it opens in the lab */

    bool is_puzzle;
    struct puzzle_text puzzle;
};

/* The table's parse_level and free_level. */
void *units_level_parse(const struct ini *ini, struct game_level_info *info,
                        struct game_error *error);
void units_level_free(void *level);

#endif
