#include "game/hexed/fight/condition.h"

#include "game/hexed/fight/quantity.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"

static bool is_asleep(const struct firing *firing, int32_t amount)
{
    (void)amount;
    const struct hexed_enemy *enemy = hexed_firing_subject(firing);
    return enemy != NULL && (!enemy->awake || enemy->drowsy);
}

static bool is_summoned(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return hexed_firing_subject(firing) != NULL && hexed_firing_subject(firing)->summoned;
}

static bool is_boss(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return hexed_has_quirk(firing->turn->state, hexed_firing_subject(firing), QUIRK_BOSS);
}

static bool is_kind(const struct firing *firing, int32_t amount)
{
    return hexed_firing_subject(firing) != NULL && hexed_firing_subject(firing)->kind == amount;
}

static bool is_on_beat(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return hexed_firing_subject(firing) != NULL &&
           hexed_enemy_is_on_the_beat(firing->turn->state, hexed_firing_subject(firing));
}

static bool is_adjacent(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->occasion->other_count > 0 &&
           point_distance(hexed_firing_cell(firing, firing->occasion->others[0]),
                          hexed_firing_cell(firing, firing->owner)) == 1;
}

static bool is_yours(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->occasion->blow->source == NULL || firing->occasion->blow->shoved;
}

static bool is_shoved(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->occasion->blow->shoved;
}

static bool is_fiery(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->occasion->blow->fiery;
}

static bool is_waited(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->turn->state->hero.waited;
}

static bool is_same_price(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->turn->price == firing->turn->state->hero.last_price;
}

static bool is_dearer(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->turn->price > firing->turn->state->hero.last_price;
}

static bool is_health_below(const struct firing *firing, int32_t amount)
{
    const struct hexed_state *state = firing->turn->state;
    const struct hexed_enemy *owner = firing->owner;
    return owner == NULL ? state->hero.health * 100 < hexed_max_health(state) * amount
                         : owner->health * 100 < owner->max_health * amount;
}

static bool is_candle_below(const struct firing *firing, int32_t amount)
{
    return firing->turn->state->max_candle > 0 && firing->turn->state->candle < amount;
}

static bool is_charged(const struct firing *firing, int32_t amount)
{
    return firing->counts->of[COUNTER_CHARGE] >= amount;
}

static bool is_crowded(const struct firing *firing, int32_t amount)
{
    return hexed_firing_crowd(firing) >= amount;
}

static bool is_stepping(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->turn->verb == HEXED_MOVE;
}

static bool is_striking(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->turn->verb == HEXED_STRIKE;
}

static bool is_shoving(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->turn->verb == HEXED_SHOVE;
}

static bool is_waiting(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->turn->verb == HEXED_WAIT;
}

static bool is_using(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->turn->verb == HEXED_USE || firing->turn->verb == HEXED_ABILITY;
}

static bool is_rummaging(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->turn->verb == HEXED_INVENTORY;
}

static bool is_costly(const struct firing *firing, int32_t amount)
{
    return firing->turn->price >= amount;
}

static bool is_fighting(const struct firing *firing, int32_t amount)
{
    (void)amount;
    const struct hexed_state *state = firing->turn->state;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        /* What cannot be killed would make a fight of the rest of the floor. */
        if (enemy->awake && hexed_occasion_sees(firing->occasion, enemy) &&
            !hexed_has_quirk(state, enemy, QUIRK_IMMORTAL)) {
            return true;
        }
    }
    return false;
}

static bool is_in_phase(const struct firing *firing, int32_t amount)
{
    return hexed_firing_subject(firing) != NULL &&
           hexed_firing_subject(firing)->phase + 1 == amount;
}

static bool is_elite(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return hexed_firing_subject(firing) != NULL && hexed_firing_subject(firing)->mark != HEXED_NONE;
}

static bool is_about(const struct firing *firing, int32_t amount)
{
    const struct hexed_state *state = firing->turn->state;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        if (state->enemies[i].kind == amount && hexed_firing_reaches(firing, &state->enemies[i])) {
            return true;
        }
    }
    return false;
}

static bool is_banked(const struct firing *firing, int32_t amount)
{
    return hexed_firing_subject(firing) != NULL && hexed_firing_subject(firing)->bank >= amount;
}

static bool is_standing_on(const struct firing *firing, int32_t amount)
{
    return grid_get(&firing->turn->state->terrain,
                    hexed_firing_cell(firing, hexed_firing_subject(firing))) == amount;
}

static bool is_within(const struct firing *firing, int32_t amount)
{
    return hexed_firing_subject(firing) != NULL &&
           point_distance(hexed_firing_subject(firing)->at, firing->turn->state->hero.at) <= amount;
}

static bool is_shielded(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return (firing->owner == NULL ? firing->turn->state->hero.shield : firing->owner->shield) > 0;
}

static bool is_rich(const struct firing *firing, int32_t amount)
{
    return firing->turn->state->hero.gold >= amount;
}

static bool is_cursed(const struct firing *firing, int32_t amount)
{
    return hexed_hero_curses(firing->turn->state) >= amount;
}

const struct hexed_condition hexed_conditions[] = {
    {{"asleep", GAME_TEXT("the enemy is asleep"), TRIGGER_BARE, GIVES_SUBJECT}, is_asleep},
    {{"summoned", GAME_TEXT("the enemy was summoned"), TRIGGER_BARE, GIVES_SUBJECT}, is_summoned},
    {{"boss", GAME_TEXT("the enemy is a boss"), TRIGGER_BARE, GIVES_SUBJECT}, is_boss},
    {{"is", GAME_TEXT("the enemy is: %s"), TRIGGER_ID, GIVES_SUBJECT, .kind = HEXED_KIND_ENEMY},
     is_kind},
    {{"on_beat", GAME_TEXT("it is on the beat"), TRIGGER_BARE, GIVES_SUBJECT}, is_on_beat},
    {{"adjacent", GAME_TEXT("the two are side by side"), TRIGGER_BARE, GIVES_OTHER}, is_adjacent},
    {{"yours", GAME_TEXT("the blow is yours"), TRIGGER_BARE, GIVES_BLOW}, is_yours},
    {{"shoved", GAME_TEXT("it comes of a push of yours"), TRIGGER_BARE, GIVES_BLOW}, is_shoved},
    {{"fiery", GAME_TEXT("it comes of fire"), TRIGGER_BARE, GIVES_BLOW}, is_fiery},
    {{"waited", GAME_TEXT("you have just waited"), TRIGGER_BARE}, is_waited},
    {{"same_price", GAME_TEXT("its price is that of the last"), TRIGGER_BARE, GIVES_PAY},
     is_same_price},
    {{"dearer", GAME_TEXT("its price is above the last"), TRIGGER_BARE, GIVES_PAY}, is_dearer},
    {{"health_below", GAME_TEXT("health is below %s%%"), TRIGGER_NUMBER}, is_health_below},
    {{"candle_below", GAME_TEXT("the candle is below %s AP"), TRIGGER_NUMBER}, is_candle_below},
    {{"charged", GAME_TEXT("the charge is at least %s"), TRIGGER_NUMBER, GIVES_COUNTERS},
     is_charged},
    {{"crowded", GAME_TEXT("enemies in sight number at least %s"), TRIGGER_NUMBER}, is_crowded},
    {{"stepping", GAME_TEXT("you step"), TRIGGER_BARE}, is_stepping},
    {{"striking", GAME_TEXT("you strike"), TRIGGER_BARE}, is_striking},
    {{"shoving", GAME_TEXT("you shove"), TRIGGER_BARE}, is_shoving},
    {{"waiting", GAME_TEXT("you wait"), TRIGGER_BARE}, is_waiting},
    {{"using", GAME_TEXT("you use an item or ability"), TRIGGER_BARE}, is_using},
    {{"rummaging", GAME_TEXT("you open your pack"), TRIGGER_BARE}, is_rummaging},
    {{"costs", GAME_TEXT("your action costs at least %s AP"), TRIGGER_NUMBER}, is_costly},
    {{"fighting", GAME_TEXT("a waking enemy is in sight"), TRIGGER_BARE}, is_fighting},
    {{"phase", GAME_TEXT("it is in phase %s"), TRIGGER_NUMBER, GIVES_SUBJECT}, is_in_phase},
    {{"elite", GAME_TEXT("the enemy is an elite"), TRIGGER_BARE, GIVES_SUBJECT}, is_elite},
    {{"any", GAME_TEXT("in sight is: %s"), TRIGGER_ID, .kind = HEXED_KIND_ENEMY}, is_about},
    {{"banked", GAME_TEXT("the enemy's bank is at least %s"), TRIGGER_NUMBER, GIVES_SUBJECT},
     is_banked},
    {{"on", GAME_TEXT("the ground underfoot is: %s"), TRIGGER_ID, .kind = HEXED_KIND_TERRAIN},
     is_standing_on},
    {{"within", GAME_TEXT("the enemy is within %s of you"), TRIGGER_NUMBER, GIVES_SUBJECT},
     is_within},
    {{"shielded", GAME_TEXT("a shield is up"), TRIGGER_BARE}, is_shielded},
    {{"rich", GAME_TEXT("you have at least %s gold"), TRIGGER_NUMBER}, is_rich},
    {{"cursed", GAME_TEXT("your curses number at least %s"), TRIGGER_NUMBER}, is_cursed},
    {{0}},
};

bool hexed_conditions_hold(const struct firing *firing)
{
    for (int32_t i = 0; i < firing->trigger->condition_count; i++) {
        const struct trigger_term term = firing->trigger->conditions[i];
        if (hexed_conditions[term.row].holds(firing, hexed_quantity_of(firing, term)) ==
            term.negated) {
            return false;
        }
    }
    return true;
}
