/* The shortest win of a puzzle. */
#ifndef GAME_CARDS_BOTS_SOLVER_H
#define GAME_CARDS_BOTS_SOLVER_H

#include "game/cards/play/game.h"

/* How many positions the solver may visit while a player waits, and for a proof. */
enum { SOLVER_QUICK = 20000, SOLVER_THOROUGH = 1000000 };

enum { SOLVER_LENGTH_LIMIT = 250 };

enum verdict { VERDICT_SOLVED, VERDICT_UNSOLVABLE, VERDICT_TOO_LARGE };

struct solution {
    enum verdict verdict;
    int32_t length;       /* of the shortest win */
    enum direction first; /* its first move; DIRECTION_COUNT when there is none */
};

/* Solves a puzzle that is still in play. */
struct solution cards_solve(const struct game *game, int32_t position_limit);

/* The same search in slices, which goes on to count the shortest wins. */
struct search;

/* What a search has found so far. */
struct tally {
    enum verdict verdict; /* final once it is solved, or the search has ended */
    int32_t length;
    enum direction moves[SOLVER_LENGTH_LIMIT]; /* of the first shortest win */
    int64_t count;
    bool is_counted; /* else there may be more */
};

/* `game` is a puzzle in play, and must outlive the search. */
struct search *cards_search_begin(const struct game *game, int32_t position_limit);

/* Plays about so many moves. False once the search has ended. */
bool cards_search_go_on(struct search *search, int32_t moves);

/* It belongs to the search. */
const struct tally *cards_search_tally(const struct search *search);

/* Takes NULL. */
void cards_search_end(struct search *search);

#endif
