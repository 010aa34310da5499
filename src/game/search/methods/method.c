#include "game/search/methods/method.h"

#include "game/error.h"

const struct method method_table[METHOD_COUNT] = {
    [METHOD_BREADTH_FIRST] = {"bfs", GAME_TEXT("Breadth first"),
                              GAME_TEXT("Spreads in rings. It counts steps, not what they cost."),
                              .uses_g = true, .counts_steps = true, .is_blind = true},
    [METHOD_DIJKSTRA] = {"dijkstra", GAME_TEXT("Dijkstra"),
                         GAME_TEXT("Visits the cell that is cheapest to reach: the least g."),
                         .uses_g = true},
    [METHOD_GREEDY] = {"greedy", GAME_TEXT("Greedy search"),
                       GAME_TEXT("Visits the cell that looks nearest to the goal: the least h."),
                       .uses_h = true},
    [METHOD_A_STAR] = {"astar", "A*",
                       GAME_TEXT("Visits the cell whose whole trip looks cheapest: g + h."),
                       .uses_g = true, .uses_h = true},
    [METHOD_WEIGHTED] = {"weighted", GAME_TEXT("Weighted A*"),
                         GAME_TEXT("Multiplies h: fewer visits, but maybe a dearer path."),
                         .uses_g = true, .uses_h = true, .weighs_h = true},
    [METHOD_BIDIRECTIONAL] = {"bidirectional", GAME_TEXT("Bidirectional"),
                              GAME_TEXT("Dijkstra from both ends, until the two meet."),
                              .uses_g = true, .from_both_ends = true},
    [METHOD_JUMP_POINTS] = {"jps", GAME_TEXT("Jump points"),
                            GAME_TEXT("A* that scans ahead and stops only at corners. It cannot "
                                      "see prices."),
                            .uses_g = true, .uses_h = true, .is_blind = true, .jumps = true},
};

static int64_t manhattan(int64_t longer, int64_t shorter)
{
    return (longer + shorter) * COST_STRAIGHT;
}

static int64_t octile(int64_t longer, int64_t shorter)
{
    return (longer - shorter) * COST_STRAIGHT + shorter * COST_DIAGONAL;
}

/* Newton's method, which from above ends on the root rounded down. */
static int64_t euclidean(int64_t longer, int64_t shorter)
{
    enum { FRACTION_BITS = 19 };
    const int64_t square = (longer * longer + shorter * shorter) << 2 * FRACTION_BITS;
    int64_t root = (longer + shorter) << FRACTION_BITS;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return root * COST_STRAIGHT >> FRACTION_BITS;
}

static int64_t chebyshev(int64_t longer, int64_t shorter)
{
    (void)shorter;
    return longer * COST_STRAIGHT;
}

static int64_t zero(int64_t longer, int64_t shorter)
{
    (void)longer;
    (void)shorter;
    return 0;
}

const struct heuristic heuristic_table[HEURISTIC_COUNT] = {
    [HEURISTIC_AUTO] = {"auto", GAME_TEXT("Automatic"),
                        GAME_TEXT("Octile with diagonals, and Manhattan without.")},
    [HEURISTIC_MANHATTAN] = {"manhattan", GAME_TEXT("Manhattan"),
                             GAME_TEXT("Columns plus rows to the goal."), manhattan},
    [HEURISTIC_OCTILE] = {"octile", GAME_TEXT("Octile"),
                          GAME_TEXT("Diagonal steps as far as they help, then straight ones."),
                          octile},
    [HEURISTIC_EUCLIDEAN] = {"euclidean", GAME_TEXT("Euclidean"),
                             GAME_TEXT("The straight line to the goal."), euclidean},
    [HEURISTIC_CHEBYSHEV] = {"chebyshev", GAME_TEXT("Chebyshev"),
                             GAME_TEXT("Columns or rows to the goal, whichever are more."),
                             chebyshev},
    [HEURISTIC_ZERO] = {"zero", GAME_TEXT("Zero"), GAME_TEXT("No guess at all."), zero},
};

void method_list_names(const char *names[METHOD_COUNT + 1])
{
    for (size_t i = 0; i < METHOD_COUNT; i++) {
        names[i] = method_table[i].name;
    }
    names[METHOD_COUNT] = NULL;
}

void heuristic_list_names(const char *names[HEURISTIC_COUNT + 1])
{
    for (size_t i = 0; i < HEURISTIC_COUNT; i++) {
        names[i] = heuristic_table[i].name;
    }
    names[HEURISTIC_COUNT] = NULL;
}

const struct heuristic *heuristic_resolve(enum heuristic_id heuristic, bool diagonals)
{
    const enum heuristic_id fitting = diagonals ? HEURISTIC_OCTILE : HEURISTIC_MANHATTAN;
    return &heuristic_table[heuristic == HEURISTIC_AUTO ? fitting : heuristic];
}

const char *tactic_flaw(struct tactic tactic, bool diagonals, bool has_prices)
{
    const struct method *method = &method_table[tactic.method];
    if (!method->uses_g) {
        return GAME_TEXT("ignores the cost so far");
    }
    if (method->is_blind && has_prices) {
        return GAME_TEXT("cannot see prices");
    }
    if (method->counts_steps && diagonals) {
        return GAME_TEXT("counts a diagonal as 1");
    }
    const bool is_inflated = method->weighs_h && tactic.weight > WEIGHT_PLAIN;
    const bool is_unsuited = diagonals && tactic.heuristic == HEURISTIC_MANHATTAN;
    if (method->uses_h && tactic.heuristic != HEURISTIC_ZERO && (is_inflated || is_unsuited)) {
        return GAME_TEXT("guesses too high");
    }
    return NULL;
}

int64_t cost_scaled(int64_t cost, int64_t scale)
{
    return cost / COST_STRAIGHT * scale +
           (cost % COST_STRAIGHT * scale + COST_STRAIGHT / 2) / COST_STRAIGHT;
}
