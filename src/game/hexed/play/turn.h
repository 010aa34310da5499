/* One command being played: what it has done so far, and what the player learns of it. */
#ifndef GAME_HEXED_PLAY_TURN_H
#define GAME_HEXED_PLAY_TURN_H

#include "game/hexed/play/query.h"

struct turn {
    struct hexed_state *state;
    struct game_events *events; /* may be NULL */
    int32_t price;              /* of the hero's action */
    enum direction stepped;     /* its direction when it was a step, else DIRECTION_COUNT */
    int32_t reactions;          /* how many chain reactions the action may still set off */
    bool blind;                 /* what happens now depends on the unseen, so it is secret */
    bool noticed;               /* something has happened that a journey stops for */
    bool harmed;                /* the hero has been hit, if only on the shield */
    bool sight_stale;
    bool has_fresh; /* CELL_FRESH is set within these corners only */
    struct point fresh_low;
    struct point fresh_high;
    uint8_t spread_blocking; /* what the finder holds distances to the hero for; 0 for nothing */
    int32_t spread_limit;
};

/* report.c: events, and which of them the player could not have foreseen. */

/* Adds an event about the run. */
void hexed_report(struct turn *turn, struct game_event event);

/* Adds an event about a body, with its id, kind and cell, unless it happens out of sight. */
void hexed_report_body(struct turn *turn, const struct hexed_enemy *body, struct game_event event);

/* Adds an event about the cell `event.to`, unless it is out of sight. */
void hexed_report_cell(struct turn *turn, struct game_event event);

/* Whether the player had seen a cell before this command. */
bool hexed_was_seen(const struct hexed_state *state, struct point cell);

/* vision.c */

/* Casts the hero's sight again if it is stale, and settles which enemies are in it. */
void hexed_look(struct turn *turn);

/* Settles whether one enemy is in sight. */
void hexed_spot(struct turn *turn, struct hexed_enemy *enemy);

/* Shows the whole floor. */
void hexed_reveal(struct turn *turn);

/* Ends a command: what it showed is no longer news. */
void hexed_settle_sight(struct turn *turn);

#endif
