/* Effects that move, call up or end bodies, or change the ground. */
#ifndef GAME_HEXED_EFFECTS_FIELD_H
#define GAME_HEXED_EFFECTS_FIELD_H

#include "game/hexed/effects/hit.h"

/* Each is described by its row in fight/effect.c. */
effect_function effect_push;
effect_function effect_pull;
effect_function effect_swap;
effect_function effect_leap;
effect_function effect_retreat;
effect_function effect_summon;
effect_function effect_become;
effect_function effect_perish;
effect_function effect_noise;
effect_function effect_action;
effect_function effect_switch;
effect_function effect_shift;
effect_function effect_break;
effect_function effect_terrain;
effect_function effect_trail;

#endif
