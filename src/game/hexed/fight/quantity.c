#include "game/hexed/fight/quantity.h"

#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"

static int32_t measure_amount(const struct firing *firing)
{
    return firing->occasion->amount;
}

static int32_t measure_overkill(const struct firing *firing)
{
    return firing->occasion->blow->overkill;
}

static int32_t measure_price(const struct firing *firing)
{
    return firing->turn->price;
}

static int32_t measure_charge(const struct firing *firing)
{
    return firing->counts->of[COUNTER_CHARGE];
}

static int32_t measure_bank(const struct firing *firing)
{
    return hexed_firing_subject(firing) == NULL ? 0 : hexed_firing_subject(firing)->bank;
}

static int32_t measure_phase(const struct firing *firing)
{
    return hexed_firing_subject(firing) == NULL ? 0 : hexed_firing_subject(firing)->phase + 1;
}

static int32_t measure_left(const struct firing *firing)
{
    return hexed_firing_subject(firing) == NULL
               ? 0
               : hexed_enemy_left(firing->turn->state, hexed_firing_subject(firing));
}

static int32_t measure_curses(const struct firing *firing)
{
    return hexed_hero_curses(firing->turn->state);
}

const struct hexed_quantity hexed_quantities[] = {
    {{"blow", GAME_TEXT("the damage"), TRIGGER_BARE, GIVES_DAMAGE}, measure_amount},
    {{"overkill", GAME_TEXT("the damage to spare"), TRIGGER_BARE, GIVES_OVERKILL},
     measure_overkill},
    {{"price", GAME_TEXT("the price of your action"), TRIGGER_BARE}, measure_price},
    {{"charge", GAME_TEXT("the charge"), TRIGGER_BARE, GIVES_COUNTERS}, measure_charge},
    {{"bank", GAME_TEXT("the enemy's bank"), TRIGGER_BARE, GIVES_SUBJECT}, measure_bank},
    {{"bill", GAME_TEXT("the price so far"), TRIGGER_BARE, GIVES_PAY}, measure_amount},
    {{"phase", GAME_TEXT("the number of its phase"), TRIGGER_BARE, GIVES_SUBJECT}, measure_phase},
    {{"left", GAME_TEXT("the enemy's count"), TRIGGER_BARE, GIVES_SUBJECT}, measure_left},
    {{"crowd", GAME_TEXT("the number of enemies in sight"), TRIGGER_BARE}, hexed_firing_crowd},
    {{"curses", GAME_TEXT("the number of your curses"), TRIGGER_BARE}, measure_curses},
    {{0}},
};

int32_t hexed_quantity_of(const struct firing *firing, struct trigger_term term)
{
    if (term.quantity == TRIGGER_NONE) {
        return term.amount;
    }
    return hexed_clamp(hexed_quantities[term.quantity].measure(firing), 0, TRIGGER_AMOUNT_LIMIT);
}
