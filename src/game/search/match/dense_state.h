/* What the stages of dense.h share. */
#ifndef GAME_SEARCH_MATCH_DENSE_STATE_H
#define GAME_SEARCH_MATCH_DENSE_STATE_H

#include "game/search/match/dense.h"
#include "game/search/match/dense_rows.h"

enum { DENSE_COSTS_A_WORK = 8 }; /* a pass gets through this many in one unit of work */

enum dense_stage {
    DENSE_STAGE_MEASURE,
    DENSE_STAGE_ALLOW_ALL, /* these two try one bound after another */
    DENSE_STAGE_PAIR_ALL,
    DENSE_STAGE_GUESS_PRICES,
    DENSE_STAGE_FIND_OUTLAYS,
    DENSE_STAGE_ALLOW_BEST, /* these three repeat until every prize is held */
    DENSE_STAGE_PAIR_BEST,
    DENSE_STAGE_RAISE_PRICES,
    DENSE_STAGE_SOLVED,
    DENSE_STAGE_OUT_OF_RANGE,
};

/* The search for the least bound that serves everyone. */
struct bracket {
    int32_t too_low;
    int32_t enough;
    int32_t stride; /* from the last try to the next */
};

/* Dijkstra's method, from the seekers that have no prize, along chains of others who move over. */
struct chains {
    int32_t *least; /* for each prize, the least extra cost of a chain to it, without its price */
    int32_t *open;  /* the prizes for which that may still fall */
    int32_t open_count;
    int32_t *queue; /* the seekers that chains have come to */
    bool *is_queued;
    int32_t queued;
    int32_t head;
    int32_t extra;    /* the cost of the chains that are being followed */
    int32_t vacant;   /* the prizes that nobody holds and no chain has come to */
    int32_t all_rise; /* `extra`, summed over all searches */
};

/* After the seekers comes one more row, of zeros. It is the idler, who holds the spare prizes. */
struct dense {
    struct dense_problem problem;
    enum dense_stage stage;
    int32_t row; /* the next one in this stage */
    size_t work;
    int16_t *costs;
    int16_t *cheapest;
    int16_t bound;
    struct pairing pairing;
    int32_t *suggested; /* for each seeker, a prize or PAIRING_NOBODY */
    int32_t *outlays;
    int32_t *prices;
    bool has_prices; /* some were suggested */
    struct bracket bracket;
    struct chains chains;
};

static inline int16_t *dense_costs(const struct dense *dense, int32_t seeker)
{
    return dense->costs + (size_t)seeker * dense->pairing.words * PAIRING_WORD;
}

static inline int16_t *dense_cheapest(const struct dense *dense, int32_t seeker)
{
    return dense->cheapest + (size_t)seeker * dense->pairing.words;
}

/* A seeker's row, for one pass, which is counted as work. */
static inline struct dense_row dense_pass(struct dense *dense, int32_t seeker)
{
    dense->work += dense->pairing.words * PAIRING_WORD / DENSE_COSTS_A_WORK;
    return (struct dense_row){dense_costs(dense, seeker), dense_cheapest(dense, seeker),
                              dense->pairing.words, dense->bound};
}

static inline void dense_enter(struct dense *dense, enum dense_stage stage)
{
    dense->stage = stage;
    dense->row = 0;
}

#endif
