/*
 * Two rounds, each seating one seeker after another along a chain of others who move over.
 * The first takes any chain within a bound, and raises the bound only when there is none: that
 * finds the bottleneck. The second starts again and takes the cheapest chain within the bound,
 * by Dijkstra's method on costs made non-negative with prices (the Hungarian method).
 */
#include "game/search/match/assign.h"

#include "game/memory.h"

#include <stdlib.h>

enum { FIRST_REACH = 4 };
enum round { ROUND_BOUND, ROUND_TOTAL, ROUND_DONE };

/* Seeker `taker` would take `offer`, at this much extra cost for the whole chain. */
struct link {
    int32_t taker;
    struct assign_offer offer;
    int64_t extra;
};

struct seeker {
    struct assign_offers offers;
    struct assign_offer held;
    int64_t price; /* what competition has added to the cost of the prize that it holds */
    /* The rest belongs to the search for one chain. */
    bool is_queued;
    size_t cursor;    /* its first offer not tried */
    struct link link; /* who would take its prize */
};

struct assignment {
    struct assign_problem problem;
    struct seeker *seekers;
    int32_t *holders; /* for each prize, its seeker plus 1 */
    enum round round;
    int32_t seated;
    int32_t bound;
    size_t work; /* in this slice */
    int64_t all_work;
    bool is_listing; /* the offers of the seeker at the head of the queue */
    /* The search for one chain. */
    int32_t *queue;
    int32_t queued;
    int32_t head;
    struct link best; /* the end of the best chain so far: a prize that nobody holds */
};

static void enqueue(struct assignment *assignment, int32_t index, struct link link)
{
    struct seeker *seeker = &assignment->seekers[index];
    seeker->is_queued = true;
    seeker->cursor = 0;
    seeker->link = link;
    assignment->queue[assignment->queued++] = index;
}

static void begin_round(struct assignment *assignment, enum round round)
{
    assignment->round = round;
    for (int32_t i = 0; round == ROUND_TOTAL && i < assignment->seated; i++) {
        assignment->holders[assignment->seekers[i].held.prize] = 0;
        assignment->seekers[i].held = (struct assign_offer){0};
    }
    assignment->seated = 0;
}

static void begin_search(struct assignment *assignment)
{
    for (int32_t i = 0; i < assignment->queued; i++) {
        assignment->seekers[assignment->queue[i]].is_queued = false;
    }
    assignment->queued = 0;
    assignment->head = 0;
    assignment->best = (struct link){.taker = ASSIGN_NOBODY, .extra = INT64_MAX};
    while (assignment->round != ROUND_DONE && assignment->seated == assignment->problem.seekers) {
        begin_round(assignment, assignment->round + 1);
    }
    if (assignment->round != ROUND_DONE) {
        enqueue(assignment, assignment->seated, (struct link){.taker = ASSIGN_NOBODY});
    }
}

struct assignment *assign_create(const struct assign_problem *problem)
{
    struct assignment *assignment = memory_allocate(1, sizeof *assignment);
    const size_t count = (size_t)problem->seekers;
    assignment->problem = *problem;
    assignment->seekers = memory_allocate(count, sizeof *assignment->seekers);
    assignment->queue = memory_allocate(count, sizeof *assignment->queue);
    assignment->holders = memory_allocate((size_t)problem->prizes, sizeof *assignment->holders);
    for (size_t i = 0; i < count; i++) {
        assignment->seekers[i].offers.reach = -1;
    }
    begin_search(assignment);
    return assignment;
}

void assign_destroy(struct assignment *assignment)
{
    if (assignment == NULL) {
        return;
    }
    for (int32_t i = 0; i < assignment->problem.seekers; i++) {
        free(assignment->seekers[i].offers.items);
    }
    free(assignment->seekers);
    free(assignment->queue);
    free(assignment->holders);
    free(assignment);
}

/* Doubling the reach keeps the repeated part of the listing a fixed share of the whole. */
static void look_further(struct assignment *assignment, int32_t index)
{
    struct assign_offers *offers = &assignment->seekers[index].offers;
    offers->reach = offers->reach < FIRST_REACH ? FIRST_REACH : 2 * offers->reach;
    if (assignment->round == ROUND_TOTAL && offers->reach > assignment->bound) {
        offers->reach = assignment->bound;
    }
    offers->count = 0;
    assignment->is_listing = true;
}

static void step_listing(struct assignment *assignment)
{
    const struct assign_problem *problem = &assignment->problem;
    const int32_t index = assignment->queue[assignment->head];
    assignment->is_listing = !problem->list(problem->context, index,
                                            &assignment->seekers[index].offers, &assignment->work);
}

/* The least that a seeker's next offer can cost. */
static int64_t next_cost(const struct seeker *seeker)
{
    return seeker->cursor < seeker->offers.count ? seeker->offers.items[seeker->cursor].cost
                                                 : (int64_t)seeker->offers.reach + 1;
}

/* Moves everyone along the chain that ends in `link`, which seats the newcomer at its start. */
static void seat(struct assignment *assignment, struct link link)
{
    int64_t price = 0;
    while (link.taker != ASSIGN_NOBODY) {
        struct seeker *seeker = &assignment->seekers[link.taker];
        const int64_t price_given_up = seeker->price;
        seeker->held = link.offer;
        seeker->price = price;
        assignment->holders[link.offer.prize] = link.taker + 1;
        price = price_given_up;
        link = seeker->link;
    }
    assignment->seated++;
    begin_search(assignment);
}

static void raise_bound(struct assignment *assignment)
{
    int64_t least = ASSIGN_ALL;
    for (int32_t i = 0; i < assignment->queued; i++) {
        const int64_t cost = next_cost(&assignment->seekers[assignment->queue[i]]);
        least = cost < least ? cost : least;
    }
    assignment->bound = (int32_t)least;
    assignment->head = 0;
    assignment->work += (size_t)assignment->queued;
}

static void step_bound(struct assignment *assignment)
{
    const int32_t index = assignment->queue[assignment->head];
    struct seeker *seeker = &assignment->seekers[index];
    while (next_cost(seeker) <= assignment->bound) {
        if (seeker->cursor == seeker->offers.count) {
            look_further(assignment, index);
            return;
        }
        const struct link link = {index, seeker->offers.items[seeker->cursor++], 0};
        const int32_t holder = assignment->holders[link.offer.prize] - 1;
        assignment->work++;
        if (holder == ASSIGN_NOBODY) {
            seat(assignment, link);
            return;
        }
        if (!assignment->seekers[holder].is_queued) {
            enqueue(assignment, holder, link);
        }
    }
    if (++assignment->head == assignment->queued) {
        raise_bound(assignment);
    }
}

static void consider(struct assignment *assignment, struct link link)
{
    const int32_t index = assignment->holders[link.offer.prize] - 1;
    if (index == ASSIGN_NOBODY) {
        assignment->best = link;
        return;
    }
    struct seeker *holder = &assignment->seekers[index];
    link.extra += holder->price;
    if (holder->is_queued && link.extra < holder->link.extra) {
        holder->link = link;
    } else if (!holder->is_queued && link.extra < assignment->best.extra) {
        enqueue(assignment, index, link);
    }
}

/* Brings the seeker who is cheapest to move to the head. False when none beats the best chain. */
static bool choose_next(struct assignment *assignment)
{
    int32_t *queue = assignment->queue;
    int32_t chosen = ASSIGN_NOBODY;
    int64_t least = assignment->best.extra;
    for (int32_t i = assignment->head; i < assignment->queued; i++) {
        if (assignment->seekers[queue[i]].link.extra < least) {
            least = assignment->seekers[queue[i]].link.extra;
            chosen = i;
        }
    }
    assignment->work += (size_t)(assignment->queued - assignment->head);
    if (chosen == ASSIGN_NOBODY) {
        return false;
    }
    const int32_t index = queue[chosen];
    queue[chosen] = queue[assignment->head];
    queue[assignment->head] = index;
    return true;
}

static void step_total(struct assignment *assignment)
{
    const int32_t index = assignment->queue[assignment->head];
    struct seeker *seeker = &assignment->seekers[index];
    const int64_t base = seeker->link.extra - seeker->held.cost - seeker->price;
    /* Prices only add, so no later offer can beat the best chain once this one cannot. */
    while (next_cost(seeker) <= assignment->bound &&
           base + next_cost(seeker) < assignment->best.extra) {
        if (seeker->cursor == seeker->offers.count) {
            look_further(assignment, index);
            return;
        }
        const struct assign_offer offer = seeker->offers.items[seeker->cursor++];
        consider(assignment, (struct link){index, offer, base + offer.cost});
        assignment->work++;
    }
    assignment->head++;
    if (!choose_next(assignment)) {
        for (int32_t i = 1; i < assignment->head; i++) {
            struct seeker *asked = &assignment->seekers[assignment->queue[i]];
            asked->price += assignment->best.extra - asked->link.extra;
        }
        seat(assignment, assignment->best);
    }
}

bool assign_advance(struct assignment *assignment, size_t budget)
{
    for (assignment->work = 0; assignment->round != ROUND_DONE && assignment->work < budget;
         assignment->work++) {
        if (assignment->is_listing) {
            step_listing(assignment);
        } else if (assignment->round == ROUND_BOUND) {
            step_bound(assignment);
        } else {
            step_total(assignment);
        }
    }
    assignment->all_work += (int64_t)assignment->work;
    return assignment->round == ROUND_DONE;
}

int64_t assign_work(const struct assignment *assignment)
{
    return assignment->all_work;
}

int32_t assign_progress(const struct assignment *assignment, int32_t scale)
{
    const int64_t count = assignment->problem.seekers;
    return assignment->round == ROUND_DONE
               ? scale
               : (int32_t)(scale * (assignment->round * count + assignment->seated) /
                           (ROUND_DONE * count));
}

struct assign_offer assign_result(const struct assignment *assignment, int32_t seeker)
{
    return assignment->seekers[seeker].held;
}
