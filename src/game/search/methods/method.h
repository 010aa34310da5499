/* The ways to search: the one table behind the lab, `troika path` and their tests. */
#ifndef GAME_SEARCH_METHODS_METHOD_H
#define GAME_SEARCH_METHODS_METHOD_H

#include "game/grid.h"

/* Their ratio is the root of 2 to 16 places, so no rounding shows in the longest path. */
#define COST_STRAIGHT INT64_C(93222358)
#define COST_DIAGONAL INT64_C(131836323)

enum { COST_NONE = -1, WEIGHT_PLAIN = 100, WEIGHT_USUAL = 200, WEIGHT_LIMIT = 1000 };

/* Commands name methods and heuristics by number, so new ones go at the end. */
enum method_id {
    METHOD_BREADTH_FIRST,
    METHOD_DIJKSTRA,
    METHOD_GREEDY,
    METHOD_A_STAR,
    METHOD_WEIGHTED,
    METHOD_BIDIRECTIONAL,
    METHOD_JUMP_POINTS,
    METHOD_COUNT,
};

enum heuristic_id {
    HEURISTIC_AUTO, /* octile with diagonals, and Manhattan without */
    HEURISTIC_MANHATTAN,
    HEURISTIC_OCTILE,
    HEURISTIC_EUCLIDEAN,
    HEURISTIC_CHEBYSHEV,
    HEURISTIC_ZERO,
    HEURISTIC_COUNT,
};

/*
 * Every method visits the open cell of least f. They differ in what f is made of: g, the cost of
 * the way so far, and h, a guess at the rest.
 */
struct method {
    const char *name;  /* in files and on the command line */
    const char *title; /* these two are GAME_TEXT */
    const char *idea;
    bool uses_g;
    bool uses_h;
    bool weighs_h;
    bool counts_steps; /* to it every step costs 1, a diagonal one too */
    bool is_blind;     /* to the prices of ground */
    bool from_both_ends;
    bool jumps;
};

struct heuristic {
    const char *name;
    const char *title; /* these two are GAME_TEXT */
    const char *idea;
    int64_t (*guess)(int64_t longer, int64_t shorter); /* of the two distances along the axes */
};

extern const struct method method_table[METHOD_COUNT];
extern const struct heuristic heuristic_table[HEURISTIC_COUNT];

/* Whether its f is the sum of g and h, and not just one of them. */
static inline bool method_adds(const struct method *method)
{
    return method->uses_g && method->uses_h;
}

/* A method, and the choices that some methods take. */
struct tactic {
    enum method_id method;
    enum heuristic_id heuristic;
    int32_t weight; /* of h, in percent */
};

/* The names in each table, then NULL, for ini_choice. */
void method_list_names(const char *names[METHOD_COUNT + 1]);
void heuristic_list_names(const char *names[HEURISTIC_COUNT + 1]);

/* The row that a choice stands for. */
const struct heuristic *heuristic_resolve(enum heuristic_id heuristic, bool diagonals);

/* Why a tactic may miss the cheapest path, as GAME_TEXT; NULL when it cannot. */
const char *tactic_flaw(struct tactic tactic, bool diagonals, bool has_prices);

/* A cost in steps, times `scale` and rounded: 1000 gives thousandths. */
int64_t cost_scaled(int64_t cost, int64_t scale);

#endif
