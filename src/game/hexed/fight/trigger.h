/*
 * What one thing sets off. The rules say here that a moment has come, and the triggers that are due
 * go back up through `turn->perform`. Both ways back are counted, so every chain ends.
 */
#ifndef GAME_HEXED_FIGHT_TRIGGER_H
#define GAME_HEXED_FIGHT_TRIGGER_H

#include "game/hexed/fight/occasion.h"

/* Does a move that something else has set off, unless the action has set off too many. */
void hexed_react(struct turn *turn, const struct blow *blow);

/* Fires the triggers that the hero's traits stand for. */
void hexed_trigger_traits(struct turn *turn, struct occasion *occasion);

/* Fires the triggers that are written on what the hero carries. */
void hexed_trigger_carried(struct turn *turn, struct occasion *occasion);

/*
 * Fires an enemy's triggers, then its mark's and those that it is lent. Out of sight or asleep, it
 * heeds only blows against itself.
 */
void hexed_trigger_enemy(struct turn *turn, struct hexed_enemy *enemy, struct occasion *occasion);

/* Whether a body may have a trigger for a moment. */
static inline bool hexed_trigger_heeds(const struct hexed_state *state,
                                       const struct hexed_enemy *body, enum hexed_moment moment)
{
    uint32_t moments = body == NULL ? state->hero.moments : state->hero.enemy_moments;
    if (body != NULL) {
        moments |= hexed_definition(state, body->kind)->moments;
        moments |= body->mark == HEXED_NONE ? 0 : hexed_definition(state, body->mark)->moments;
    }
    return (moments >> moment & 1U) != 0;
}

/* Fires all of a body's triggers. Returns the occasion's amount, as they have left it. */
static inline int32_t hexed_trigger(struct turn *turn, struct hexed_enemy *body,
                                    struct occasion occasion)
{
    if (!hexed_trigger_heeds(turn->state, body, occasion.moment)) {
        return occasion.amount;
    }
    struct occasion heeded = occasion;
    if (body == NULL) {
        hexed_trigger_traits(turn, &heeded);
        hexed_trigger_carried(turn, &heeded);
    } else {
        hexed_trigger_enemy(turn, body, &heeded);
    }
    return heeded.amount;
}

/* Tells a body of each AP of the hero's action. */
static inline void hexed_trigger_time(struct turn *turn, struct hexed_enemy *body)
{
    for (int32_t ap = 0; hexed_trigger_heeds(turn->state, body, MOMENT_AP) && ap < turn->price;
         ap++) {
        hexed_trigger(turn, body, (struct occasion){MOMENT_AP});
    }
}

/* Lets the hero's triggers that fire only the first few times do so again. */
void hexed_trigger_renew(struct hexed_state *state);

#endif
