/* A guess at what effects and triggers are worth, read from their words. */
#ifndef GAME_HEXED_BOTS_WORDS_H
#define GAME_HEXED_BOTS_WORDS_H

#include "game/hexed/state.h"

/* A worth in two parts, since that of time depends on who is near. */
struct words_worth {
    int32_t points; /* hundredths of a point of health */
    int32_t time;   /* hundredths of an AP */
};

/* What one of an effect is worth to the hero: on the hero, and on an enemy. */
struct words_effect {
    const char *name;
    struct words_worth on_hero;
    struct words_worth on_enemy;
};

/* Ends with an empty row. An effect that is not here is left for the search to find out about. */
extern const struct words_effect words_effects[];

/* What the effects of an object are worth to whoever touches it. */
int32_t words_touch_worth(const struct hexed_level *level, const struct hexed_definition *object);

/* What carrying some triggers is worth over the rest of a run. */
int32_t words_triggers_worth(const struct hexed_level *level, const struct trigger_list *triggers);

/*
 * What each point on one of their owner's counters is worth: a share of all that it will bring.
 * That of a debt is negative.
 */
struct words_worth words_counter_worth(const struct hexed_level *level,
                                       const struct trigger_list *triggers, int32_t counter);

/* Whether one of an enemy's effects wounds the hero, wherever the hero stands. */
bool words_wounds_hero(struct trigger_term effect);

/* Whether some of an enemy's triggers fire only while one of another kind is about. */
bool words_lean_on(const struct trigger_list *triggers, int32_t kind);

#endif
