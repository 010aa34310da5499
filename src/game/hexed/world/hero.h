/* The hero: traits, deeds, gold and the candle. */
#ifndef GAME_HEXED_WORLD_HERO_H
#define GAME_HEXED_WORLD_HERO_H

#include "game/hexed/world/turn.h"

/* A weapon, a tier and two abilities, beside the hexes and the pack. */
enum { HEXED_CARRIED_LIMIT = 4 + HEXED_HEX_ROOM + HEXED_PACK_LIMIT };

struct carried {
    const struct hexed_definition *definition;
    bool worn;   /* its traits count, as well as its triggers */
    bool cursed; /* a hex that is not yet broken */
};

/* Lists all that the hero carries but spare weapons. Returns how many. */
int32_t hexed_hero_carried(const struct hexed_state *state,
                           struct carried carried[HEXED_CARRIED_LIMIT]);

/* What one of those adds to a trait. */
int32_t hexed_hero_share(struct carried carried, enum hexed_trait trait);

/* Sums the traits again, and notes the moments that have triggers. */
void hexed_hero_sum(struct hexed_state *state);

/* The same after a change in play, with what follows for health and sight. */
void hexed_hero_refresh(struct turn *turn);

/* Counts a deed towards feats and unlocks. */
void hexed_hero_achieve(struct turn *turn, enum hexed_deed deed, int32_t amount);

/* Breaks the curse of a carried hex. */
void hexed_hero_absolve(struct turn *turn, struct hexed_hex *hex);

/* Gives or takes gold as it is, without bonuses. */
void hexed_hero_pay(struct turn *turn, int32_t amount, const char *cause);

/* Gives gold that was found, with bonuses. */
void hexed_hero_earn(struct turn *turn, int32_t amount, const char *cause);

/* Lengthens or shortens the candle, where one burns. */
void hexed_hero_kindle(struct turn *turn, int32_t amount);

/* Refuses a move on oneself that would be wasted, such as healing the whole, or would be fatal. */
const struct game_refusal *hexed_hero_check_benefit(const struct hexed_state *state,
                                                    const struct hexed_definition *move);

#endif
