/*
 * Breadth-first search over a puzzle's positions. A position is kept as its hash and the move that
 * led to it, and is played again from the start when its turn comes: a whole game is 50 times
 * larger. Each also counts the shortest ways to it, which add up to the number of solutions.
 */
#include "game/cards/bots/solver.h"

#include "game/cards/play/step.h"
#include "game/memory.h"

#include <stdlib.h>

enum { WAYS_LIMIT = 1000000000, FIRST_NODES = 256 };

struct node {
    uint64_t key;
    int32_t parent;
    int32_t ways;
    uint8_t move;
    uint8_t depth;
};

struct search {
    const struct game *root;
    size_t limit;
    struct node *nodes;
    size_t count;
    size_t capacity;
    size_t next; /* the node to expand */
    /* A node's place plus 1, by open addressing. It never grows, which would hold up a slice. */
    uint32_t *seen;
    size_t slots;
    struct tally tally;
};

/* Once the deck is out, meeting a position again later can only be worse. */
static void visit(struct search *search, const struct game *game, struct node node)
{
    node.key = random_mix(cards_position_hash(game), lesser(game->moves, game->level->deck_count));
    size_t slot = (size_t)node.key & (search->slots - 1);
    for (; search->seen[slot] != 0; slot = (slot + 1) & (search->slots - 1)) {
        struct node *known = &search->nodes[search->seen[slot] - 1];
        if (known->key == node.key) {
            const int32_t more = known->depth == node.depth ? node.ways : 0;
            known->ways = (int32_t)lesser(known->ways + more, WAYS_LIMIT);
            return;
        }
    }
    search->nodes =
        memory_reserve(search->nodes, &search->capacity, search->count + 1, sizeof node);
    search->nodes[search->count++] = node;
    search->seen[slot] = (uint32_t)search->count;
}

static void trace(const struct search *search, struct node node, enum direction *moves)
{
    for (; node.depth > 0; node = search->nodes[node.parent]) {
        moves[node.depth - 1] = (enum direction)node.move;
    }
}

static void count_win(struct search *search, struct node win)
{
    struct tally *tally = &search->tally;
    if (tally->verdict != VERDICT_SOLVED) {
        tally->verdict = VERDICT_SOLVED;
        tally->length = win.depth;
        trace(search, win, tally->moves);
    }
    tally->count = lesser(tally->count + win.ways, WAYS_LIMIT);
}

static void expand(struct search *search, int32_t index)
{
    const struct node from = search->nodes[index];
    enum direction moves[SOLVER_LENGTH_LIMIT] = {0};
    struct game game;
    struct game after;
    trace(search, from, moves);
    game_copy(&game, search->root);
    for (int32_t i = 0; i < from.depth; i++) {
        cards_step(&game, moves[i], NULL);
    }
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const struct node to = {0, index, from.ways, (uint8_t)way, (uint8_t)(from.depth + 1)};
        if (!cards_try(&game, way, &after)) {
            continue;
        }
        if (after.outcome == CARDS_WON) {
            count_win(search, to);
        } else if (after.outcome == CARDS_PLAYING && search->tally.verdict != VERDICT_SOLVED) {
            visit(search, &after, to);
        }
    }
}

struct search *cards_search_begin(const struct game *game, int32_t position_limit)
{
    struct search *search = memory_allocate(1, sizeof *search);
    *search = (struct search){game, (size_t)position_limit, .slots = 1};
    while (search->slots < 2 * (search->limit + DIRECTION_COUNT)) {
        search->slots *= 2;
    }
    search->seen = memory_allocate(search->slots, sizeof *search->seen);
    search->nodes = memory_reserve(NULL, &search->capacity, FIRST_NODES, sizeof *search->nodes);
    search->tally.verdict = VERDICT_UNSOLVABLE;
    visit(search, game, (struct node){.ways = 1});
    return search;
}

/* After the first win, only the positions as deep as the one before it are left to try. */
bool cards_search_go_on(struct search *search, int32_t moves)
{
    struct tally *tally = &search->tally;
    for (; search->next < search->count; search->next++) {
        const int32_t depth = search->nodes[search->next].depth;
        const bool is_solved = tally->verdict == VERDICT_SOLVED;
        if (is_solved && depth == tally->length) {
            break;
        }
        if (!is_solved && (search->count > search->limit || depth == SOLVER_LENGTH_LIMIT)) {
            tally->verdict = VERDICT_TOO_LARGE;
            return false;
        }
        if (moves <= 0) {
            return true;
        }
        expand(search, (int32_t)search->next);
        moves -= depth + DIRECTION_COUNT;
    }
    tally->is_counted = tally->count < WAYS_LIMIT;
    return false;
}

const struct tally *cards_search_tally(const struct search *search)
{
    return &search->tally;
}

void cards_search_end(struct search *search)
{
    if (search != NULL) {
        free(search->nodes);
        free(search->seen);
        free(search);
    }
}

struct solution cards_solve(const struct game *game, int32_t position_limit)
{
    struct search *search = cards_search_begin(game, position_limit);
    const struct tally *tally = &search->tally;
    while (cards_search_go_on(search, 1) && tally->verdict != VERDICT_SOLVED) {
    }
    const struct solution solution = {tally->verdict, tally->length,
                                      tally->verdict == VERDICT_SOLVED ? tally->moves[0]
                                                                       : DIRECTION_COUNT};
    cards_search_end(search);
    return solution;
}
