/* The words after `if`: what a trigger asks about its moment. */
#ifndef GAME_HEXED_FIGHT_CONDITION_H
#define GAME_HEXED_FIGHT_CONDITION_H

#include "game/hexed/fight/occasion.h"

struct hexed_condition {
    struct trigger_word word;
    bool (*holds)(const struct firing *firing, int32_t amount);
};

extern const struct hexed_condition hexed_conditions[];

/* Whether all the conditions of a trigger hold. */
bool hexed_conditions_hold(const struct firing *firing);

#endif
