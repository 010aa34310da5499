/* Effects on health and on the time of the hero and enemies. */
#ifndef GAME_HEXED_EFFECTS_HARM_H
#define GAME_HEXED_EFFECTS_HARM_H

#include "game/hexed/effects/hit.h"

/* Each is described by its row in fight/effect.c. */
effect_function effect_damage;
effect_function effect_drain;
effect_function effect_pilfer;
effect_function effect_deposit;
effect_function effect_delay;
effect_function effect_hurry;
effect_function effect_reel;
effect_function effect_rearm;
effect_function effect_heal;
effect_function effect_feed;
effect_function effect_shield;
effect_function effect_sleep;
effect_function effect_wake;

#endif
