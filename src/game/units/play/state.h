/*
 * A game of Units. Whatever is slow to work out is kept apart as the plan: a function of the rest
 * of the state, never saved, and made part of it only by the next tick. So it cannot matter when,
 * or whether, the work was done ahead.
 */
#ifndef GAME_UNITS_PLAY_STATE_H
#define GAME_UNITS_PLAY_STATE_H

#include "game/search/crowd/pibt.h"
#include "game/units/play/history.h"
#include "game/units/puzzle/puzzle.h"
#include "game/units/solid/footing.h"

#define UNITS_LAST_TICK INT64_C(999999999999999)
enum { UNITS_LAST_ID = 999999999 };

enum errand_kind { ERRAND_NONE, ERRAND_WANDER, ERRAND_MARK };

struct errand {
    enum errand_kind kind;
    struct point target;
    int32_t price; /* of a mark that was fought over, for the next gathering to start from */
};

/* The way that route_find gives from a walker's cell, or as much of it as is worth keeping. */
struct route {
    bool is_known;
    struct point target;
    int32_t distance; /* the prices of the cells still to enter */
    bool is_cut_short;
    uint8_t *steps;
    size_t count;
    size_t taken;
    int32_t lead_price; /* of the walker's lead, whose steps are copied to just before `taken` */
};

struct walker {
    int32_t id;
    struct point cell;
    int32_t wading; /* ticks of its cell's price still to pay, before it has arrived there */
    struct errand errand;
    struct errand draft; /* the plan: the errand that the next tick will follow */
    struct route route;  /* the plan: the way there */
    struct footing footing;
};

enum stage {
    STAGE_REGIONS,
    STAGE_REVIEW,
    STAGE_ERRANDS,
    STAGE_SCHEDULE,
    STAGE_ROUTES,
    STAGE_DONE,
};

struct plan {
    enum stage stage; /* the first that is out of date */
    struct path_finder *finder;
    struct path_regions *regions;
    struct priced_search *priced;
    const struct walker *sought; /* whose route `priced` has begun on, or NULL */
    struct path scratch;
    struct gathering *gathering; /* while one is being worked out */
    struct point *changes;       /* the cells whose cube or price changed since the last review */
    size_t change_count;
    size_t change_capacity;
    bool has_opening;          /* a cube went, or a price fell */
    int32_t radius;            /* how far STAGE_REVIEW has spread from them */
    size_t routed;             /* how many walkers that stage, or STAGE_ROUTES, has seen to */
    uint64_t winding_work;     /* what it took to find their routes that wind */
    struct schedule *schedule; /* of solid walkers that gather */
    struct pibt pibt;          /* for a tick of solid walkers */
};

struct units {
    int32_t rules_version;
    uint32_t seed;
    struct grid field;
    int32_t cubes;
    int32_t marks;
    int32_t muddy; /* cells */
    int32_t flooded;
    struct units_prices prices;
    struct history history;
    struct puzzle *puzzle; /* NULL in the sandbox */
    bool is_submitted;
    /* The rest is for the sandbox. */
    int64_t tick;
    bool is_gathering;
    bool must_regather; /* something changed since marks were last given out */
    struct solidity solid;
    struct walker *walkers;
    size_t count;
    size_t capacity;
    int32_t last_id;
    struct plan plan;
    struct lab *lab; /* NULL while it is closed */
};

/* Where walkers can go. Its regions are good once the plan is past STAGE_REGIONS. */
static inline struct path_map units_map(const struct units *units)
{
    return (struct path_map){&units->field, UNITS_CUBE, units->plan.regions};
}

/* Whether steps may differ in price. */
static inline bool units_is_priced(const struct units *units)
{
    return units->muddy + units->flooded > 0;
}

/* The ticks that a step into a cell of the field takes. */
static inline int32_t units_price_at(const struct units *units, struct point cell)
{
    return units_price(units->prices, grid_get(&units->field, cell));
}

/* Whether a cell with these bits has a mark that no cube covers. */
static inline bool units_is_open_mark(uint8_t bits)
{
    return (bits & (UNITS_CUBE | UNITS_MARK)) == UNITS_MARK;
}

/* A state on a field, which it takes over, with nothing else in it. */
struct units *units_allocate(struct grid field, struct units_prices prices, uint32_t seed);

/* The table's copy and destroy. */
void *units_copy(const void *state);
void units_destroy(void *state);

/* Where the walker with this id is in the list, or would go. */
size_t units_find(const struct units *units, int32_t id);

/* Adds a walker with no errand. */
struct walker *units_add(struct units *units, int32_t id, struct point cell);

/* Takes out the walker at a place in the list. */
void units_remove(struct units *units, size_t index);

#endif
