/* A moment as it happens, and a trigger as it fires. */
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
    bool stopped;             /* an effect has ended the list that is being fired */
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

/* Whether an enemy lives and was in sight when the action began. A preview betrays no others. */
bool hexed_occasion_sees(const struct occasion *occasion, const struct hexed_enemy *enemy);

/* Whether a trigger can see an enemy that is not its owner. */
static inline bool hexed_firing_reaches(const struct firing *firing,
                                        const struct hexed_enemy *enemy)
{
    return enemy != firing->owner && hexed_occasion_sees(firing->occasion, enemy);
}

/* How many of those there are. */
int32_t hexed_firing_crowd(const struct firing *firing);

/* The enemy that a word asks about: the other party if that is one, else the owner. May be NULL. */
const struct hexed_enemy *hexed_firing_subject(const struct firing *firing);

/* Where a body stands. */
static inline struct point hexed_firing_cell(const struct firing *firing,
                                             const struct hexed_enemy *body)
{
    return hexed_body_cell(firing->turn->state, body);
}

/* Adds a part to an itemised price, which may be NULL. Returns `amount`. */
int32_t hexed_bill_add(struct hexed_price *bill, const struct hexed_definition *cause,
                       int32_t amount);

#endif
