/* What triggers do to the player: health, blade, shields, poison, coins and the ability. */
#ifndef GAME_CARDS_EFFECTS_PLAYER_H
#define GAME_CARDS_EFFECTS_PLAYER_H

#include "game/cards/play/vocabulary.h"

/* Heals or hurts, past any shield. `kind` is the cause, and lies in `cell`. */
void cards_change_health(struct turn *turn, int64_t change, int32_t kind, int32_t cell);

/* A blow, which a shield stops whole. */
void cards_strike(struct turn *turn, int64_t amount, int32_t kind, int32_t cell);

/* Wears the blade on up to `amount`, and returns what it cut. */
int64_t cards_cut(struct turn *turn, int64_t amount);

/* Tells of a blade that has just been used up. */
void cards_check_blade(struct turn *turn, bool was_armed);

/* Charges or drains the ability. With `is_quiet` only its becoming ready is an event. */
void cards_charge(struct turn *turn, int64_t change, bool is_quiet);

/* Takes up to so many coins away. */
void cards_spend(struct turn *turn, int64_t amount);

/* The effects of these names, as troika-levels(5) has them. */
void cards_effect_heal(const struct deed *deed);
void cards_effect_cure(const struct deed *deed);
void cards_effect_harm(const struct deed *deed);
void cards_effect_strike(const struct deed *deed);
void cards_effect_hurt(const struct deed *deed);
void cards_effect_arm(const struct deed *deed);
void cards_effect_sharpen(const struct deed *deed);
void cards_effect_blunt(const struct deed *deed);
void cards_effect_shield(const struct deed *deed);
void cards_effect_poison(const struct deed *deed);
void cards_effect_coins(const struct deed *deed);
void cards_effect_steal(const struct deed *deed);
void cards_effect_charge(const struct deed *deed);
void cards_effect_drain(const struct deed *deed);
void cards_effect_toughen(const struct deed *deed);
void cards_effect_weaken(const struct deed *deed);
void cards_effect_revive(const struct deed *deed);
void cards_effect_double(const struct deed *deed);
void cards_effect_open(const struct deed *deed);
void cards_effect_exit(const struct deed *deed);
void cards_effect_shop(const struct deed *deed);
void cards_effect_add(const struct deed *deed);

#endif
