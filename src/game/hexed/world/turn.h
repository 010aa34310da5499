/* One command being played: what it has done so far, and what the player learns of it. */
#ifndef GAME_HEXED_WORLD_TURN_H
#define GAME_HEXED_WORLD_TURN_H

#include "game/hexed/world/query.h"

enum { HEXED_REACTION_LIMIT = 200 };

struct blow;

struct turn {
    struct hexed_state *state;
    struct game_events *events; /* may be NULL */
    /*
     * Effects wound and move bodies, and that sets off more effects. This is hexed_perform, and the
     * only way in which the rules call back upwards; only fight/trigger.c uses it.
     */
    bool (*perform)(struct turn *turn, const struct blow *blow);
    struct trigger_chain chain;
    int32_t reactions;    /* how many more moves the action may set off */
    enum hexed_verb verb; /* of the hero's action; HEXED_CHOOSE outside one */
    int32_t price;
    enum direction stepped; /* its direction when it was a step, else DIRECTION_COUNT */
    bool blind;             /* events depend on something unseen, so previews leave them out */
    bool noticed;           /* something has happened that a journey stops for */
    bool harmed;            /* the hero has been hit, if only on the shield */
    bool drained;           /* an enemy or the ground has taken some of the candle */
    bool robbed;            /* or some gold */
    bool roused;            /* a sleeper that was in sight has woken */
    bool sighted;           /* an enemy has come into sight */
    bool sight_stale;       /* sight must be cast again */
    bool has_fresh;         /* some cells are marked CELL_FRESH, */
    struct box fresh;       /* all within this */
    /* The state's finder holds distances to the hero round these BAR_ bits; 0 when it does not. */
    uint8_t spread_blocking;
    int32_t spread_limit; /* how far they go */
};

#endif
