/* A moment as it happens, and the words that ask about it: conditions, quantities and targets. */
#ifndef GAME_HEXED_FIGHT_OCCASION_H
#define GAME_HEXED_FIGHT_OCCASION_H

#include "game/hexed/world/shape.h"
#include "game/hexed/world/turn.h"

struct occasion {
    enum hexed_moment moment;
    struct hexed_enemy *const *others; /* who else has a part in it: the victims, or the attacker */
    int32_t other_count;
    const struct blow *blow; /* with GIVES_BLOW, and after a strike */
    /* The damage or the price, which effects may change; on a beat, the AP that were left. */
    int32_t amount;
    struct point behind;      /* where a step began */
    struct hexed_price *bill; /* the price being itemised, or NULL */
};

/* One trigger at one occasion. */
struct firing {
    const struct turn *turn;
    struct occasion *occasion;
    struct hexed_enemy *owner;             /* NULL for the hero */
    const struct hexed_definition *source; /* the thing carried, or the enemy's kind */
    struct hexed_counts *counts;           /* NULL for a trait's trigger */
    const struct trigger *trigger;
    int32_t sum; /* of the trait that the trigger stands for; else 0 */
};

struct hexed_condition {
    struct trigger_word word;
    bool (*holds)(const struct firing *firing, int32_t amount);
};

struct hexed_quantity {
    struct trigger_word word;
    int32_t (*measure)(const struct firing *firing);
};

struct hexed_target {
    struct trigger_word word;
    void (*pick)(const struct firing *firing, int32_t reach, struct targets *targets);
};

extern const struct hexed_condition hexed_conditions[];
extern const struct hexed_quantity hexed_quantities[];
extern const struct hexed_target hexed_targets[];

/* The number that a term has just now. */
int32_t hexed_occasion_amount(const struct firing *firing, struct trigger_term term);

/* Whether all the conditions of a trigger hold. */
bool hexed_occasion_holds(const struct firing *firing);

/* Adds a part to an itemised price, which may be NULL. Returns `amount`. */
int32_t hexed_bill_add(struct hexed_price *bill, const struct hexed_definition *cause,
                       int32_t amount);

#endif
