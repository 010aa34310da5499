/*
 * Looking more than one move ahead in Hexed. All of it runs the real rules on what the player
 * knows, so two states that differ only in what is unseen get the same answers.
 * The screen and the words use it, but it is no part of libgame's promised interface.
 */
#ifndef GAME_HEXED_PLAY_FORESIGHT_H
#define GAME_HEXED_PLAY_FORESIGHT_H

#include "game/hexed.h"

enum { HEXED_TRIP_LIMIT = 128 };

/* How far an imagined move can be trusted. */
enum hexed_reach {
    HEXED_REACH_KNOWN,
    HEXED_REACH_EDGE,   /* the state is right, but the next move would depend on the unseen */
    HEXED_REACH_BEYOND, /* it led to chance, a choice or the stairs: the state means nothing */
};

/* The way that a journey would take if nothing stopped it. */
struct hexed_trip {
    const struct game_refusal *refusal; /* the rest is empty when there is one */
    int32_t cost;                       /* in AP, with no enemy about */
    int32_t steps;
    bool goes_on;                         /* it is only the way to the edge of the known */
    struct point cells[HEXED_TRIP_LIMIT]; /* where the first of the steps lead */
};

/* A copy without what the player does not know. Release it with `hexed_rules.destroy`. */
void *hexed_imagine(const void *state);

/* Plays a command that is no journey on such a copy, which sees no new cell by it. */
const struct game_refusal *hexed_imagine_move(void *imagined, const struct game_command *command,
                                              struct game_events *events, enum hexed_reach *reach);

/* Adds what the enemies in sight would do if they were paid `ap` and the hero stood still. */
void hexed_foresee(const void *state, int32_t ap, struct game_events *events);

/* Whether any object that the player has seen is counting down. */
bool hexed_knows_of_timers(const void *state);

/* Prices a travel, explore or descend. */
struct hexed_trip hexed_trip(const void *state, const struct game_command *journey);

#endif
