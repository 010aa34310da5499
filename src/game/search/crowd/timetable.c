#include "game/search/crowd/timetable.h"

#include "game/memory.h"

#include <stdlib.h>

struct timetable timetable_create(size_t cells, size_t units)
{
    struct timetable timetable = {0};
    timetable.left = memory_allocate(cells, sizeof *timetable.left);
    timetable.entering = memory_allocate(cells, sizeof *timetable.entering);
    timetable.moves = memory_allocate(units, sizeof *timetable.moves);
    return timetable;
}

void timetable_free(struct timetable *timetable)
{
    free(timetable->left);
    free(timetable->entering);
    free(timetable->moves);
    *timetable = (struct timetable){0};
}

void timetable_add(struct timetable *timetable, struct timed_move move)
{
    const int32_t ready = move.trip->arrival + 1;
    const int32_t left = timetable->left[move.to];
    move.tick = ready > left ? ready : left;
    timetable->moves[timetable->count++] = move;
    timetable->entering[move.to] = (uint16_t)timetable->count;
}

/* Nobody in a file or a ring of followers can move before the one in front. */
static void hold_followers(struct timetable *timetable, const struct timed_move *move)
{
    while (timetable->entering[move->from] != 0) {
        struct timed_move *follower = &timetable->moves[timetable->entering[move->from] - 1];
        if (follower->tick >= move->tick) {
            return;
        }
        follower->tick = move->tick;
        move = follower;
    }
}

void timetable_end_round(struct timetable *timetable)
{
    for (size_t i = 0; i < timetable->count; i++) {
        hold_followers(timetable, &timetable->moves[i]);
    }
    for (size_t i = 0; i < timetable->count; i++) {
        const struct timed_move *move = &timetable->moves[i];
        trip_add(move->trip, move->step, move->tick, move->price);
        timetable->left[move->from] = move->tick;
        timetable->entering[move->to] = 0;
    }
    timetable->count = 0;
}
