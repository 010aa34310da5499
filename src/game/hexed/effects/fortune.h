/* Effects on what the hero has and knows. */
#ifndef GAME_HEXED_EFFECTS_FORTUNE_H
#define GAME_HEXED_EFFECTS_FORTUNE_H

#include "game/hexed/effects/hit.h"

/* Each is described by its row in fight/effect.c. */
effect_function effect_loot;
effect_function effect_give;
effect_function effect_relic;
effect_function effect_improve;
effect_function effect_free;
effect_function effect_gold;
effect_function effect_steal;
effect_function effect_candle;
effect_function effect_vigour;
effect_function effect_ward;
effect_function effect_reveal;
effect_function effect_map;
effect_function effect_absolve;
effect_function effect_refresh;
effect_function effect_revive;

#endif
