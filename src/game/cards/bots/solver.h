/* The shortest win of a puzzle. */
#ifndef GAME_CARDS_BOTS_SOLVER_H
#define GAME_CARDS_BOTS_SOLVER_H

#include "game/cards/play/game.h"

/* How many positions the solver may visit while a player waits, and for a proof. */
enum { SOLVER_QUICK = 20000, SOLVER_THOROUGH = 1000000 };

enum verdict { VERDICT_SOLVED, VERDICT_UNSOLVABLE, VERDICT_TOO_LARGE };

struct solution {
    enum verdict verdict;
    int32_t length;       /* of the shortest win */
    enum direction first; /* its first move; DIRECTION_COUNT when there is none */
};

/* Solves a puzzle that is still in play. */
struct solution cards_solve(const struct game *game, int32_t position_limit);

/* The table's prove_level. */
bool cards_prove(const void *level, const struct ini *ini, struct game_error *error);

#endif
