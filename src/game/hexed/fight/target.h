/* The words after `to`: whom or where an effect of a trigger reaches. */
#ifndef GAME_HEXED_FIGHT_TARGET_H
#define GAME_HEXED_FIGHT_TARGET_H

#include "game/hexed/fight/occasion.h"

struct hexed_target {
    struct trigger_word word;
    void (*pick)(const struct firing *firing, int32_t reach, struct targets *targets);
};

extern const struct hexed_target hexed_targets[];

#endif
