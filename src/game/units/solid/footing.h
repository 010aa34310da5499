/* What solid units and goals of their own add to the state. */
#ifndef GAME_UNITS_SOLID_FOOTING_H
#define GAME_UNITS_SOLID_FOOTING_H

#include "game/grid.h"

enum { LEAD_LIMIT = 32, FRUSTRATION_LIMIT = 160 };

/* A cell, or none. `{0}` is none. */
struct place {
    bool is_set;
    struct point cell;
};

/* How a walker stood when the schedule began, and where it was sent. */
struct leg {
    struct point start;
    int32_t wading;
    struct place goal;
};

/* A wanderer's next steps, which jostling has bent. Its route goes on from where they end. */
struct lead {
    uint8_t steps[LEAD_LIMIT];
    size_t count;
};

struct footing {
    struct place own_mark;
    struct leg leg;
    struct lead lead;
    int32_t frustration; /* it grows while a wanderer is held up, until that picks another target */
};

struct solidity {
    bool is_on;
    bool has_own_goals; /* gathering sends each walker to its own mark, solid or not */
    int64_t set_out;    /* the tick at which the schedule began */
};

#endif
