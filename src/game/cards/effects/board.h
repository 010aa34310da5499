/* What triggers do to the cards on the board, where they lie. */
#ifndef GAME_CARDS_EFFECTS_BOARD_H
#define GAME_CARDS_EFFECTS_BOARD_H

#include "game/cards/play/vocabulary.h"

/* Takes an amount off a monster or a boss, which dies at 0. */
void cards_hit(struct turn *turn, int32_t cell, int64_t amount);

/* Fires what follows the death of a monster, which has left `cell`. */
void cards_mourn(struct turn *turn, struct card card, int32_t cell);

/* The effects of these names, as troika-levels(5) has them. */
void cards_effect_hit(const struct deed *deed);
void cards_effect_grow(const struct deed *deed);
void cards_effect_wither(const struct deed *deed);
void cards_effect_rouse(const struct deed *deed);
void cards_effect_rot(const struct deed *deed);
void cards_effect_become(const struct deed *deed);
void cards_effect_spawn(const struct deed *deed);
void cards_effect_blast(const struct deed *deed);
void cards_effect_aim(const struct deed *deed);

#endif
