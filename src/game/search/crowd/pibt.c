#include "game/search/crowd/pibt.h"

#include "game/memory.h"

#include <stdlib.h>

struct pibt pibt_create(size_t cells, size_t units)
{
    struct pibt pibt = {units};
    pibt.now = memory_allocate(units, sizeof *pibt.now);
    pibt.next = memory_allocate(units, sizeof *pibt.next);
    pibt.occupants = memory_allocate(cells, sizeof *pibt.occupants);
    pibt.claimants = memory_allocate(cells, sizeof *pibt.claimants);
    return pibt;
}

void pibt_free(struct pibt *pibt)
{
    free(pibt->now);
    free(pibt->next);
    free(pibt->occupants);
    free(pibt->claimants);
    *pibt = (struct pibt){0};
}

void pibt_begin(struct pibt *pibt)
{
    for (size_t i = 0; i < pibt->count; i++) {
        pibt->occupants[pibt->now[i]] = (uint16_t)(i + 1);
        pibt->next[i] = PIBT_UNDECIDED;
    }
}

void pibt_end(struct pibt *pibt)
{
    for (size_t i = 0; i < pibt->count; i++) {
        pibt->occupants[pibt->now[i]] = 0;
        if (pibt->next[i] != PIBT_UNDECIDED) {
            pibt->claimants[pibt->next[i]] = 0;
        }
    }
}

static void claim(struct pibt *pibt, int32_t unit, uint32_t cell)
{
    pibt->next[unit] = cell;
    pibt->claimants[cell] = (uint16_t)(unit + 1);
}

bool pibt_force(struct pibt *pibt, int32_t unit, uint32_t cell)
{
    const int32_t occupant = pibt_occupant(pibt, cell);
    const bool would_swap = occupant != PIBT_NOBODY && pibt->next[occupant] == pibt->now[unit];
    if (would_swap || pibt->claimants[cell] != 0) {
        return false;
    }
    claim(pibt, unit, cell);
    return true;
}

/* On a failure the unit stays, and takes its cell back from the pusher. */
static bool decide(struct pibt *pibt, int32_t unit, int32_t pusher)
{
    struct wishes wishes = {.follower = PIBT_NOBODY};
    pibt->wish(pibt->context, unit, pusher, &wishes);
    for (size_t i = 0; i < wishes.count; i++) {
        if (!pibt_force(pibt, unit, wishes.cells[i])) {
            continue;
        }
        const int32_t occupant = pibt_occupant(pibt, wishes.cells[i]);
        if (occupant != PIBT_NOBODY && pibt->next[occupant] == PIBT_UNDECIDED &&
            !decide(pibt, occupant, unit)) {
            continue;
        }
        if (i == 0 && wishes.follower != PIBT_NOBODY &&
            pibt->next[wishes.follower] == PIBT_UNDECIDED) {
            pibt_force(pibt, wishes.follower, pibt->now[unit]);
        }
        return true;
    }
    claim(pibt, unit, pibt->now[unit]);
    return false;
}

bool pibt_move(struct pibt *pibt, int32_t unit)
{
    return pibt->next[unit] != PIBT_UNDECIDED || decide(pibt, unit, PIBT_NOBODY);
}
