#include "game/hexed/fight/occasion.h"

bool hexed_occasion_sees(const struct occasion *occasion, const struct hexed_enemy *enemy)
{
    /* Prices are asked for, and floors begin, outside an action, where `foreseen` means nothing. */
    const bool outside = occasion->moment == MOMENT_PAY || occasion->moment == MOMENT_FLOOR;
    return (outside ? enemy->in_sight : enemy->foreseen) && enemy->health > 0;
}

const struct hexed_enemy *hexed_firing_subject(const struct firing *firing)
{
    const struct occasion *occasion = firing->occasion;
    return occasion->other_count > 0 && occasion->others[0] != NULL ? occasion->others[0]
                                                                    : firing->owner;
}

int32_t hexed_firing_crowd(const struct firing *firing)
{
    const struct hexed_state *state = firing->turn->state;
    int32_t crowd = 0;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        crowd += hexed_firing_reaches(firing, &state->enemies[i]);
    }
    return hexed_clamp(crowd, 0, HEXED_MARK_LIMIT);
}

int32_t hexed_bill_add(struct hexed_price *bill, const struct hexed_definition *cause,
                       int32_t amount)
{
    if (bill == NULL || (amount == 0 && bill->count > 0)) {
        return amount;
    }
    /* When the parts run out, the last one takes all the rest. */
    const bool full = bill->count == HEXED_PRICE_PARTS;
    bill->count += !full;
    bill->parts[bill->count - 1].cause = cause == NULL || full ? NULL : &cause->entry;
    bill->parts[bill->count - 1].amount += amount;
    return amount;
}
