/*
 * Gathering as an assignment. Within a region everyone can reach everything, so the most marks are
 * filled when all of the fewer kind are matched. Those are the seekers, be they walkers or marks:
 * marks that nobody can reach, and all but the nearest of a multitude, are never looked at.
 */
#ifndef GAME_UNITS_PLAY_MARKET_H
#define GAME_UNITS_PLAY_MARKET_H

#include "game/search/match/assign.h"
#include "game/units/play/state.h"

struct census {
    int32_t walkers;
    int32_t marks;
};

struct seeker {
    struct point cell;
    int32_t walker; /* its place in the list, or ASSIGN_NOBODY for a mark */
    int32_t rivals; /* the seekers of its region, itself included */
};

/* As prizes, walkers are numbered by their place, and marks after them by their cell. */
struct market {
    const struct units *units;
    struct census *regions;
    struct seeker *seekers;
    int32_t seeker_count;
    int32_t prize_count;    /* of those that some seeker can reach */
    uint16_t *first_walker; /* for each cell, a place in the list plus 1, if that is a prize */
    uint16_t *next_walker;  /* the same, for each walker, of another in its cell */
    int32_t radius;         /* the next ring of the listing under way; 0 between listings */
};

/* Finds the seekers. */
struct market market_create(const struct units *units);

void market_free(struct market *market);

/* The market as assign.h wants it. Any listing that was under way is given up. */
struct assign_problem market_problem(struct market *market);

/* Writes the draft of the walker in a pair. */
void market_hand_out(const struct market *market, int32_t seeker, int32_t prize, int32_t price,
                     struct walker *walkers);

#endif
