/*
 * The search lab: up to four searches between two cells of a sandbox's field. Only its setup is
 * state. The searches follow from that and the field, and begin again whenever either changes.
 */
#ifndef GAME_UNITS_LAB_LAB_H
#define GAME_UNITS_LAB_LAB_H

#include "game/search/methods/explorer.h"
#include "game/units.h"
#include "game/units/lab/lesson.h"

enum {
    LAB_STEP_LIMIT = 1000000, /* for each search, which keeps them all in memory */
    LAB_SCALE = 1000,         /* figures are told in thousandths */
};

struct lab {
    struct lab_setup setup;
    const struct lab_text *origin; /* the level's own lab, which cannot be closed; or NULL */
    bool has_prices;               /* some open ground is dearer than the rest */
    struct explorer *searches[LAB_PANE_LIMIT];
};

/* What a level says of its lab. */
struct lab_text {
    struct lab_setup setup;
    const struct grid *board;
    bool is_lesson;
    struct lesson lesson;
};

/* How an aim stands. Both figures are in thousandths, or COST_NONE for want of a path. */
struct verdict_on_aim {
    int64_t reached;
    int64_t wanted;
    bool is_met;
};

/* The lab, or NULL while it is closed. */
const struct lab *units_lab(const struct units *units);

/* The method of a pane, counted from 0. */
static inline const struct method *lab_method(const struct lab *lab, int32_t pane)
{
    return &method_table[lab->setup.tactics[pane].method];
}

/* Its lesson, or NULL. Takes NULL. */
const struct lesson *lab_lesson(const struct lab *lab);

/* Whether a verb may be used: on a pane, counted from 0, if it takes one. */
bool lab_allows(const struct lab *lab, enum units_verb verb, int32_t pane);

/* The field and its prices, as a search sees them. It borrows the cells. */
struct terrain lab_terrain(const struct units *units, bool diagonals);

/* Why a pane's search may miss the cheapest path here, as GAME_TEXT; or NULL. */
const char *lab_flaw(const struct lab *lab, int32_t pane);

/* The rest are for lessons. */

/* The cells and choices that differ from the level's. */
int32_t lab_count_changes(const struct units *units);

struct verdict_on_aim lab_judge(const struct units *units, const struct aim *aim);

/* Whether there is a path, and every aim is met. */
bool lab_is_solved(const struct units *units);

#endif
