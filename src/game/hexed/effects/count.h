/* Effects on a trigger's own numbers: its charge, and the price or damage of its moment. */
#ifndef GAME_HEXED_EFFECTS_COUNT_H
#define GAME_HEXED_EFFECTS_COUNT_H

#include "game/hexed/effects/hit.h"

/* Each is described by its row in fight/effect.c. */
effect_function effect_charge;
effect_function effect_discharge;
effect_function effect_stop;
effect_function effect_discount;
effect_function effect_markup;
effect_function effect_exchange;
effect_function effect_boost;
effect_function effect_soften;

#endif
