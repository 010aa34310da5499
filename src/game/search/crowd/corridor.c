#include "game/search/crowd/corridor.h"

#include "game/memory.h"

#include <stdlib.h>

enum { LOOK_LIMIT = 256 }; /* cells of a corridor; it may be a ring */

/* A step along a corridor. */
struct stride {
    uint32_t from;
    uint32_t to;
};

/* Lists who starts, and whose goal lies, on each cell of a line from its end, or of a ring. */
static size_t list_in_order(const struct district *district, uint32_t end, bool by_goal,
                            uint16_t *list)
{
    uint16_t *owners = memory_allocate(district->size, sizeof *owners);
    for (size_t i = 0; i < district->count; i++) {
        const struct resident *resident = &district->residents[i];
        if (resident->goal != 0) {
            owners[by_goal ? resident->goal : resident->start] = (uint16_t)(i + 1);
        }
    }
    size_t count = 0;
    struct stride stride = {0, end};
    for (size_t walked = 1; walked < district->size; walked++) {
        if (owners[stride.to] != 0) {
            list[count++] = owners[stride.to];
        }
        uint32_t onward = 0;
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            const uint32_t next = district->cells[stride.to].next[way];
            onward = next != 0 && next != stride.from ? next : onward;
        }
        stride = (struct stride){stride.to, onward};
    }
    free(owners);
    return count;
}

bool corridor_is_hopeless(const struct district *district)
{
    uint32_t end = 1;
    for (uint32_t cell = 1; cell < district->size; cell++) {
        const int32_t degree = district_degree(district, cell);
        if (degree > 2) {
            return false;
        }
        end = degree < 2 ? cell : end;
    }
    uint16_t *starts = memory_allocate(2 * district->count, sizeof *starts);
    uint16_t *goals = starts + district->count;
    const size_t count = list_in_order(district, end, false, starts);
    list_in_order(district, end, true, goals);
    size_t turn = 0;
    while (district_degree(district, end) == 2 && goals[turn] != starts[0]) {
        turn++;
    }
    bool is_out_of_order = false;
    for (size_t i = 0; i < count; i++) {
        is_out_of_order |= starts[i] != goals[(i + turn) % count];
    }
    free(starts);
    return is_out_of_order;
}

/* Counts the ways on after a stride, and takes it if there is just one. A filled nook is none. */
static int32_t go_on(const struct district *district, const struct pibt *pibt,
                     struct stride *stride)
{
    int32_t ways = 0;
    uint32_t onward = 0;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const uint32_t next = district->cells[stride->to].next[way];
        const int32_t occupant = pibt_occupant(pibt, next);
        const bool is_filled = occupant != PIBT_NOBODY &&
                               district->residents[occupant].goal == next &&
                               district_degree(district, next) == 1;
        if (next != 0 && next != stride->from && !is_filled) {
            ways++;
            onward = next;
        }
    }
    if (ways == 1) {
        *stride = (struct stride){stride->to, onward};
    }
    return ways;
}

static bool is_progress(const struct district *district, const struct resident *resident,
                        uint32_t from, uint32_t to)
{
    return resident->goal != 0 && district_loss(district, resident->distances, from, to) == 0;
}

/* Whether pushing on would end with the pushed one shut in behind the pusher. */
static bool is_pushing_futile(const struct district *district, const struct pibt *pibt,
                              int32_t pushing, int32_t pushed, struct stride stride)
{
    const struct resident *pusher = &district->residents[pushing];
    const struct resident *other = &district->residents[pushed];
    int32_t ways = 1;
    for (int32_t i = 0; ways == 1 && is_progress(district, pusher, stride.from, stride.to); i++) {
        ways = i < LOOK_LIMIT ? go_on(district, pibt, &stride) : 0;
    }
    if (ways > 1) {
        return false;
    }
    const bool wants_out =
        other->goal == 0 ? ways == 0 : is_progress(district, other, stride.to, stride.from);
    return wants_out && (ways == 0 || pusher->goal == stride.from);
}

static bool leads_to_a_fork(const struct district *district, const struct pibt *pibt,
                            struct stride stride)
{
    int32_t ways = 1;
    for (int32_t i = 0; i < LOOK_LIMIT && ways == 1; i++) {
        ways = go_on(district, pibt, &stride);
    }
    return ways > 1;
}

int32_t corridor_follower(const struct district *district, const struct pibt *pibt, int32_t unit,
                          uint32_t wanted)
{
    const uint32_t here = pibt->now[unit];
    if (wanted == here) {
        return PIBT_NOBODY;
    }
    const struct stride forward = {here, wanted};
    const int32_t ahead = pibt_occupant(pibt, wanted);
    int32_t follower = PIBT_NOBODY;
    if (ahead != PIBT_NOBODY && pibt->next[ahead] == PIBT_UNDECIDED &&
        is_pushing_futile(district, pibt, unit, ahead, forward)) {
        follower = ahead;
    }
    /* Or a neighbour has to go in first, since it would have to push this one. */
    for (enum direction way = 0; way < DIRECTION_COUNT && follower == PIBT_NOBODY; way++) {
        const uint32_t next = district->cells[here].next[way];
        const int32_t beside = next == wanted ? PIBT_NOBODY : pibt_occupant(pibt, next);
        if (beside != PIBT_NOBODY && is_pushing_futile(district, pibt, beside, unit, forward)) {
            follower = beside;
        }
    }
    const struct stride backward = {wanted, here};
    return follower != PIBT_NOBODY && leads_to_a_fork(district, pibt, backward) ? follower
                                                                                : PIBT_NOBODY;
}
