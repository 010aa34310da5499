/* The hero: traits, deeds, gold and the candle. */
#ifndef GAME_HEXED_WORLD_HERO_H
#define GAME_HEXED_WORLD_HERO_H

#include "game/hexed/world/turn.h"

/* The hero, a weapon and two abilities, beside those of which there are several. */
enum {
    HEXED_CARRIED_LIMIT = 4 + HEXED_TIER_DEPTH + HEXED_FEATURE_ROLE_COUNT + HEXED_HEX_ROOM +
                          HEXED_PACK_LIMIT + HEXED_RELIC_ROOM
};

struct carried {
    const struct hexed_definition *definition;
    bool worn;   /* its traits count, as well as its triggers */
    bool cursed; /* a hex that is not yet broken */
};

/*
 * Lists all that the hero carries but spare weapons, and the floor's features, in the order that
 * their triggers fire. Returns how many.
 */
int32_t hexed_hero_carried(const struct hexed_state *state,
                           struct carried carried[HEXED_CARRIED_LIMIT]);

/* What one of those adds to a trait. */
int32_t hexed_hero_share(struct carried carried, enum hexed_trait trait);

/* Sums the traits again, and notes the moments that have triggers. */
void hexed_hero_sum(struct hexed_state *state);

/* The same after a change in play, with what follows for health and sight. */
void hexed_hero_refresh(struct turn *turn);

/* Makes the hero this one, with its ability, and its weapon unless another has been taken up. */
void hexed_hero_become(struct hexed_state *state, int32_t who);

/* Whether a relic is carried. */
bool hexed_hero_has_relic(const struct hexed_state *state, int32_t relic);

/* Hands over a relic, or else an item. */
void hexed_hero_receive(struct turn *turn, int32_t thing, struct point from);

/* How many hexes are not yet broken. */
int32_t hexed_hero_curses(const struct hexed_state *state);

/* How many more hexes can be taken before one must be given up. */
int32_t hexed_hero_hex_room(const struct hexed_state *state);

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
