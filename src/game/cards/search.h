/* Looking ahead: the puzzle solver, the planner and the bots. */
#ifndef GAME_CARDS_SEARCH_H
#define GAME_CARDS_SEARCH_H

#include "game/cards/game.h"

/* How many positions the solver may visit while a player waits, and for a proof. */
enum { SOLVER_QUICK = 20000, SOLVER_THOROUGH = 1000000 };

enum verdict { VERDICT_SOLVED, VERDICT_UNSOLVABLE, VERDICT_TOO_LARGE };

struct solution {
    enum verdict verdict;
    int32_t length;       /* of the shortest win */
    enum direction first; /* its first move; DIRECTION_COUNT when there is none */
    int32_t visited;
};

extern const struct game_bot cards_bots[];

/* Finds the shortest win of a puzzle that is still in play. */
struct solution cards_solve(const struct game *game, int32_t position_limit);

/* The planner's move in a game still in play; DIRECTION_COUNT when a puzzle is beyond saving. */
enum direction cards_plan(const struct game *game);

/* The table's par and prove_level. */
int64_t cards_par(const void *level, uint32_t seed);
bool cards_prove(const void *level, const struct ini *ini, struct game_error *error);

#endif
