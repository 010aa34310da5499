/*
 * Breadth-first search over a puzzle's positions. A position is kept as its hash and the move that
 * led to it, and is played again from the start when its turn comes: a whole game is 50 times
 * larger.
 */
#include "game/cards/bots/solver.h"

#include "game/cards/play/fresh.h"
#include "game/cards/play/step.h"
#include "game/memory.h"

#include <stdlib.h>

enum { LENGTH_LIMIT = 250, FIRST_SLOTS = 1024, FRESH_TRIALS = 8 };

struct node {
    int32_t parent;
    uint8_t move;
    uint8_t depth;
};

struct search {
    const struct game *root;
    struct node *nodes;
    size_t count;
    size_t capacity;
    uint64_t *seen; /* open addressing; 0 is a free slot */
    size_t slots;
};

static bool insert(uint64_t *seen, size_t slots, uint64_t key)
{
    size_t slot = (size_t)(key >> 1) & (slots - 1);
    while (seen[slot] != 0 && seen[slot] != key) {
        slot = (slot + 1) & (slots - 1);
    }
    const bool is_new = seen[slot] == 0;
    seen[slot] = key;
    return is_new;
}

static void make_room(struct search *search)
{
    if (search->count * 2 < search->slots) {
        return;
    }
    const size_t slots = search->slots == 0 ? FIRST_SLOTS : search->slots * 4;
    uint64_t *seen = memory_allocate(slots, sizeof *seen);
    for (size_t i = 0; i < search->slots; i++) {
        if (search->seen[i] != 0) {
            insert(seen, slots, search->seen[i]);
        }
    }
    free(search->seen);
    search->seen = seen;
    search->slots = slots;
}

/* Once the deck is out, meeting a position again later can only be worse. */
static void visit(struct search *search, const struct game *game, struct node node)
{
    const int64_t dealt = lesser(game->moves, game->level->deck_count);
    make_room(search);
    if (insert(search->seen, search->slots, random_mix(cards_position_hash(game), dealt) | 1U)) {
        search->nodes =
            memory_reserve(search->nodes, &search->capacity, search->count + 1, sizeof node);
        search->nodes[search->count++] = node;
    }
}

/* Plays the way to a node, and returns its first move. */
static enum direction reach(const struct search *search, int32_t index, struct game *game)
{
    enum direction path[LENGTH_LIMIT + 1] = {DIRECTION_COUNT};
    const int32_t depth = search->nodes[index].depth;
    for (int32_t i = depth - 1; i >= 0; i--) {
        path[i] = (enum direction)search->nodes[index].move;
        index = search->nodes[index].parent;
    }
    game_copy(game, search->root);
    for (int32_t i = 0; i < depth; i++) {
        cards_step(game, path[i], NULL);
    }
    return path[0];
}

static void expand(struct search *search, int32_t index, struct solution *solution)
{
    struct game game;
    struct game after;
    const enum direction first = reach(search, index, &game);
    const int32_t depth = search->nodes[index].depth + 1;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (!cards_try(&game, way, &after)) {
            continue;
        }
        if (after.outcome == CARDS_WON) {
            *solution = (struct solution){VERDICT_SOLVED, depth, depth == 1 ? way : first};
            return;
        }
        if (after.outcome == CARDS_PLAYING) {
            visit(search, &after, (struct node){index, (uint8_t)way, (uint8_t)depth});
        }
    }
}

struct solution cards_solve(const struct game *game, int32_t position_limit)
{
    struct search search = {.root = game};
    struct solution solution = {VERDICT_UNSOLVABLE, 0, DIRECTION_COUNT};
    visit(&search, game, (struct node){0});
    for (size_t i = 0; solution.verdict == VERDICT_UNSOLVABLE && i < search.count; i++) {
        if (search.count > (size_t)position_limit || search.nodes[i].depth == LENGTH_LIMIT) {
            solution.verdict = VERDICT_TOO_LARGE;
        } else {
            expand(&search, (int32_t)i, &solution);
        }
    }
    free(search.nodes);
    free(search.seen);
    return solution;
}

bool cards_prove(const void *level, const struct ini *ini, struct game_error *error)
{
    struct game game;
    cards_start(&game, level, 0, NULL);
    const struct ini_section *section = ini_find(ini, "cards", "");
    for (uint32_t seed = 0; game.level->is_fresh && seed < FRESH_TRIALS; seed++) {
        struct game trial;
        cards_prepare(&trial, level, NULL);
        trial.deal = random_stream(seed, 0);
        if (!cards_fresh_make(&trial)) {
            return game_fail(error, ini_locate(section, "fresh"),
                             "these cards too seldom make a puzzle with one solution of this par");
        }
    }
    if (game.outcome == CARDS_STUCK) {
        return game_fail(error, ini_find(ini, "board", "")->at, "the player has no move to make");
    }
    if (!game.level->is_puzzle) {
        return true;
    }
    const struct solution solution = cards_solve(&game, SOLVER_THOROUGH);
    if (solution.verdict == VERDICT_UNSOLVABLE) {
        return game_fail(error, ini_locate(section, "goal"),
                         "this puzzle is unsolvable: no way of playing reaches the goal");
    }
    if (solution.verdict == VERDICT_TOO_LARGE) {
        return game_fail(error, ini_locate(section, "goal"),
                         "no solution within the limit of %d positions and %d moves: set a "
                         "move_limit or shrink the board",
                         SOLVER_THOROUGH, LENGTH_LIMIT);
    }
    return game.level->par == 0 || game.level->par == solution.length ||
           game_fail(error, ini_locate(section, "par"),
                     "par is %d, but the shortest solution is %d", game.level->par,
                     solution.length);
}
