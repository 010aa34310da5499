/*
 * Units: a sandbox of walkers, cubes and marks, and detour puzzles on the same field.
 * The functions here only read. `struct units` is what session_state returns.
 */
#ifndef GAME_UNITS_H
#define GAME_UNITS_H

#include "game/path.h"
#include "game/rules.h"

enum {
    UNITS_SIDE_LIMIT = 2048,
    UNITS_UNIT_LIMIT = 2000,   /* the rows taken from a scenario, unless a count is given */
    UNITS_CROWD_LIMIT = 10000, /* the units on a field */
    UNITS_TICK_LIMIT = 100000, /* in one command */
    UNITS_STOP_LIMIT = 10,     /* a puzzle's start and checkpoints */
    UNITS_PRICE_LIMIT = 99,
    UNITS_TELEPORT_LIMIT = 4,     /* pairs in a puzzle */
    UNITS_JUMP = DIRECTION_COUNT, /* in a puzzle's route: the step from a teleport to its twin */
};

/* The bits of a cell of the field. */
enum units_cell {
    UNITS_CUBE = 1,
    UNITS_MARK = 2,
    UNITS_FIXED = 4, /* with UNITS_CUBE, a puzzle's wall; alone, its start or a checkpoint */
    UNITS_MUD = 8,   /* this and water may lie under a cube or a mark, but not under each other */
    UNITS_WATER = 16,
    UNITS_PAVED = 32,    /* with UNITS_FIXED: a puzzle's floor that takes no cube */
    UNITS_TELEPORT = 64, /* with UNITS_FIXED: one step from the other of its pair */
};

/* What it costs to enter a cell, in ticks or in a walk's length. Plain floor costs 1. */
struct units_prices {
    int32_t mud; /* 1 to UNITS_PRICE_LIMIT */
    int32_t water;
};

/* The price of a cell with these bits. */
static inline int32_t units_price(struct units_prices prices, uint8_t bits)
{
    if ((bits & UNITS_WATER) != 0) {
        return prices.water;
    }
    return (bits & UNITS_MUD) != 0 ? prices.mud : 1;
}

enum units_verb {
    UNITS_VERB_CUBE,   /* X Y: toggles, and begins a stroke */
    UNITS_VERB_MARK,   /* X Y: the same; sandbox only */
    UNITS_VERB_GATHER, /* toggles; sandbox only */
    UNITS_VERB_TICK,   /* [N]; sandbox only */
    /*
     * X Y: does to one more cell what the last toggle of a cell did, be that placing or erasing,
     * as part of the same undo. Refused as "unchanged" when the cell is that way already.
     */
    UNITS_VERB_PAINT,
    UNITS_VERB_ADD,    /* X Y: a new unit; sandbox only */
    UNITS_VERB_REMOVE, /* X Y: the newest unit in that cell; sandbox only */
    UNITS_VERB_UNDO,   /* takes back a stroke, a clearing, an `add` or a `remove`, but no tick */
    UNITS_VERB_CLEAR,  /* takes away all cubes, marks, mud and water that are not fixed */
    UNITS_VERB_SUBMIT, /* ends a puzzle below par, and shows its solution */
    UNITS_VERB_MUD,    /* X Y: toggles as `cube` does, in place of any water; sandbox only */
    UNITS_VERB_WATER,  /* X Y: the same, in place of any mud */
    UNITS_VERB_SOLID,  /* toggles whether units keep out of each other's cells; sandbox only */
    UNITS_VERB_GOALS,  /* toggles whether gathering takes each unit to its own mark; sandbox only */
    UNITS_VERB_LAB,    /* opens or closes the search lab, which those down to `step` need */
    UNITS_VERB_START,  /* X Y */
    UNITS_VERB_GOAL,   /* X Y */
    UNITS_VERB_PANES,  /* N: from 1 to 4 */
    UNITS_VERB_METHOD, /* PANE N: both from 1 */
    UNITS_VERB_HEURISTIC, /* PANE N */
    UNITS_VERB_WEIGHT,    /* PANE PERCENT */
    UNITS_VERB_DIAGONALS, /* toggles */
    UNITS_VERB_STEP,      /* N: changes nothing; its events tell each search's Nth step */
};

enum units_event {
    UNITS_EVENT_MOVED,        /* id, from, to: the net move of a `tick` */
    UNITS_EVENT_HOPPED,       /* id, from, to: out of a new cube's way */
    UNITS_EVENT_ARRIVED,      /* id, to: it stopped on its mark */
    UNITS_EVENT_CUBE_PLACED,  /* to */
    UNITS_EVENT_CUBE_REMOVED, /* to */
    UNITS_EVENT_MARKED,       /* to */
    UNITS_EVENT_UNMARKED,     /* to */
    UNITS_EVENT_UNIT_ADDED,   /* id, to */
    UNITS_EVENT_UNIT_REMOVED, /* id, to */
    UNITS_EVENT_GATHERING,
    UNITS_EVENT_WANDERING,
    UNITS_EVENT_CLEARED,     /* amount: the things taken away, which have no events */
    UNITS_EVENT_UNDONE,      /* amount: the edits taken back; only a few have events of their own */
    UNITS_EVENT_REROUTED,    /* amount: how much longer a puzzle's walk became; total: its length */
    UNITS_EVENT_SOLVED,      /* total: the length, which is par or better */
    UNITS_EVENT_SUBMITTED,   /* total: the length, which is below par */
    UNITS_EVENT_MUD_PLACED,  /* to */
    UNITS_EVENT_MUD_REMOVED, /* to */
    UNITS_EVENT_WATER_PLACED,  /* to */
    UNITS_EVENT_WATER_REMOVED, /* to */
    UNITS_EVENT_SOLID,
    UNITS_EVENT_PASSING,
    UNITS_EVENT_OWN_GOALS,
    UNITS_EVENT_ANY_GOALS,
    UNITS_EVENT_LAB_OPENED,
    UNITS_EVENT_LAB_CLOSED,
    UNITS_EVENT_VISITED, /* id: the pane; to; from: its parent; amount, total: 1000 g and h */
    UNITS_EVENT_OPENED,  /* the same */
    UNITS_EVENT_PASSED,  /* a lesson was handed in */
};

struct units;

/* Targets and steps are those last worked out: final once session_settle says so. */
struct units_unit {
    int32_t id; /* from 1; the list is in order of id */
    struct point cell;
    bool has_target;
    struct point target;
    bool assigned;        /* the target is its mark */
    int32_t distance;     /* ticks to the target, or PATH_NONE while that is not known */
    const uint8_t *steps; /* directions from `cell`, good until the next command or settling */
    size_t step_count;    /* all of them, except on a walk of many thousand steps */
    int32_t wading;       /* ticks until it has paid its cell's price, and so has arrived there */
    bool has_own_mark;    /* where it goes when goals are their own */
    struct point own_mark;
    bool is_stuck; /* it is solid, and no plan takes it to its mark */
};

/* When solid units reach their marks for good, in ticks from when the plan was made. */
struct units_arrivals {
    int32_t last;
    int64_t sum;
};

struct units_summary {
    int64_t tick;
    bool gathering;
    bool can_undo;
    int32_t units;
    int32_t cubes;
    int32_t marks;        /* those under cubes too */
    int32_t assigned;     /* units with a mark; while gathering, the others were left without */
    int32_t arrived;      /* those that stand on it */
    int32_t last_arrival; /* ticks until all of them do */
    int64_t total_steps;  /* the ticks that they have left between them */
    int32_t muddy;        /* cells, those under cubes too */
    int32_t flooded;
    bool solid;
    bool own_goals;
    bool has_plan; /* solid units gather, and the next four are worked out */
    struct units_arrivals planned;
    struct units_arrivals bound; /* the same for units that pass through each other */
    int32_t impossible;          /* units that stand still, since no plan for them exists */
    int32_t given_up;            /* the same, since none was found within the limits */
};

/* The best placing that is known. */
struct units_solution {
    struct grid field; /* the course with those cubes, and none of the player's */
    int32_t length;
    struct path route;
};

/* A walk's length is the sum of the prices of the cells that it enters. */
struct units_puzzle {
    struct point stops[UNITS_STOP_LIMIT]; /* the start, then the checkpoints in order */
    int32_t stop_count;
    int32_t cubes_left;
    int32_t plain_length; /* the walk with no cube placed */
    int32_t length;
    int32_t par;
    bool proved;       /* no placing beats par */
    struct path route; /* the whole walk, from the start */
    const char *hint;  /* the level's advice, or "" */
    struct point teleports[UNITS_TELEPORT_LIMIT][2];
    int32_t teleport_count;
    const struct units_solution *solution; /* NULL until the puzzle is handed in */
};

enum units_terrain { UNITS_TERRAIN_EMPTY, UNITS_TERRAIN_MAZE, UNITS_TERRAIN_CAVE };

/* A field to be generated from the seed of each game. */
struct units_recipe {
    const char *name;
    enum units_terrain terrain;
    int32_t width; /* 1 to UNITS_SIDE_LIMIT */
    int32_t height;
    int32_t units; /* 0 to UNITS_CROWD_LIMIT */
    int32_t marks; /* the same */
};

extern const struct game_rules units_rules;

/*
 * The cells, as bits of enum units_cell. To watch a search, hand path_explore the map
 * `{units_field(units), UNITS_CUBE}` with a unit's cell and target.
 */
const struct grid *units_field(const struct units *units);

/* What its mud and water cost. */
struct units_prices units_prices(const struct units *units);

/* The figures of a status line. Takes time in proportion to the number of units. */
struct units_summary units_summarize(const struct units *units);

/* How many units there are: none in a puzzle. */
size_t units_count(const struct units *units);

/* One of them. */
struct units_unit units_unit(const struct units *units, size_t index);

/* How a puzzle stands, or NULL in the sandbox. */
const struct units_puzzle *units_puzzle(const struct units *units);

/* Where a step of one of its routes leads, be that a direction or UNITS_JUMP. */
struct point units_follow(const struct units_puzzle *puzzle, struct point cell, uint8_t step);

/* Appends a sandbox as it stands, as the text of a level. */
void units_write_level(const struct units *units, const char *name, struct buffer *out);

/* Appends the text of a level that follows a recipe. */
void units_write_recipe(const struct units_recipe *recipe, struct buffer *out);

/* A row of a Moving AI scenario. */
struct units_query {
    struct point start;
    struct point goal;
};

/* A Moving AI map, with walls as UNITS_CUBE, and the rows of its scenario. */
struct units_survey {
    struct grid field;
    struct units_query *queries;
    size_t query_count;
};

/* Reads a map and every row of its scenario, if there is one. Leaves nothing on an error. */
bool units_survey_read(const struct game_import *import, struct units_survey *survey,
                       struct game_error *error);

/* Releases what that read. */
void units_survey_free(struct units_survey *survey);

#endif
