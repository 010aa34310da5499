/* What triggers move. Cards only ever change places, so the board stays full. */
#ifndef GAME_CARDS_EFFECTS_MOTION_H
#define GAME_CARDS_EFFECTS_MOTION_H

#include "game/cards/play/vocabulary.h"

/* The effects of these names, as troika-levels(5) has them. */
void cards_effect_chase(const struct deed *deed);
void cards_effect_flee(const struct deed *deed);
void cards_effect_swap(const struct deed *deed);
void cards_effect_slide(const struct deed *deed);
void cards_effect_leap(const struct deed *deed);

#endif
