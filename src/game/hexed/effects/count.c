#include "game/hexed/effects/count.h"

#include "game/hexed/fight/occasion.h"

void effect_charge(const struct hit *hit)
{
    int16_t *charge = &hit->blow->firing->counts->of[COUNTER_CHARGE];
    *charge = (int16_t)hexed_clamp(*charge + hit->amount, 0, TRIGGER_AMOUNT_LIMIT);
}

void effect_discharge(const struct hit *hit)
{
    hit->blow->firing->counts->of[COUNTER_CHARGE] = 0;
}

void effect_stop(const struct hit *hit)
{
    hit->blow->firing->occasion->stopped = true;
}

static void reprice(const struct firing *firing, int32_t change)
{
    struct occasion *occasion = firing->occasion;
    const int32_t price = hexed_clamp(occasion->amount + change, 0, HEXED_PRICE_LIMIT);
    occasion->amount += hexed_bill_add(occasion->bill, firing->source, price - occasion->amount);
}

void effect_discount(const struct hit *hit)
{
    reprice(hit->blow->firing, -hit->amount);
}

void effect_markup(const struct hit *hit)
{
    reprice(hit->blow->firing, hit->amount);
}

void effect_exchange(const struct hit *hit)
{
    const struct hexed_state *state = hit->turn->state;
    const int32_t step = hexed_modify(state, TRAIT_STEP_PRICE, state->level->tuning.step_cost);
    const int32_t strike =
        hexed_modify(state, TRAIT_STRIKE_PRICE, hexed_entry_of(state, state->hero.weapon)->cost);
    if (hit->turn->verb == HEXED_MOVE || hit->turn->verb == HEXED_STRIKE) {
        reprice(hit->blow->firing, hit->turn->verb == HEXED_MOVE ? strike - step : step - strike);
    }
}

void effect_boost(const struct hit *hit)
{
    hit->blow->firing->occasion->amount += hit->amount;
}

void effect_soften(const struct hit *hit)
{
    struct occasion *occasion = hit->blow->firing->occasion;
    occasion->amount = hexed_clamp(occasion->amount - hit->amount, 0, INT32_MAX);
}
