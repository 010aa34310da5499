/* The words that stand for a number in a trigger. */
#ifndef GAME_HEXED_FIGHT_QUANTITY_H
#define GAME_HEXED_FIGHT_QUANTITY_H

#include "game/hexed/fight/occasion.h"

struct hexed_quantity {
    struct trigger_word word;
    int32_t (*measure)(const struct firing *firing);
};

extern const struct hexed_quantity hexed_quantities[];

/* The number that a term has just now. */
int32_t hexed_quantity_of(const struct firing *firing, struct trigger_term term);

#endif
