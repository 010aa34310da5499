/*
 * Turns rounds of moves into trips. Each move is made as early as it can be while every cell is
 * still entered in the same order. That keeps a plan free of collisions, drops its needless waits
 * and adds those that slow ground asks for.
 */
#ifndef GAME_SEARCH_CROWD_TIMETABLE_H
#define GAME_SEARCH_CROWD_TIMETABLE_H

#include "game/search/crowd/task.h"

struct timed_move {
    struct trip *trip; /* it begins with no steps, and with its unit's wading as the arrival */
    uint32_t from;
    uint32_t to;
    enum direction step;
    int32_t price;
    int32_t tick;
};

struct timetable {
    int32_t *left;            /* for each cell, the tick in which it was last left */
    uint16_t *entering;       /* for each cell, the move into it plus 1 */
    struct timed_move *moves; /* of the round under way */
    size_t count;
};

/* For cells that are numbered below `cells`, in any way. */
struct timetable timetable_create(size_t cells, size_t units);

/* Takes `{0}`. */
void timetable_free(struct timetable *timetable);

/* Adds a move to the round. */
void timetable_add(struct timetable *timetable, struct timed_move move);

/* Appends the round's moves to their trips. */
void timetable_end_round(struct timetable *timetable);

#endif
