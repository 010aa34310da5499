#include "game/hexed/fight/occasion.h"

#include "game/hexed/world/body.h"
#include "game/hexed/world/enemy.h"

static struct point cell_of(const struct firing *firing, const struct hexed_enemy *body)
{
    return hexed_body_cell(firing->turn->state, body);
}

/* The enemy that a word asks about: the other party if that is one, else the owner. May be NULL. */
static const struct hexed_enemy *subject(const struct firing *firing)
{
    const struct occasion *occasion = firing->occasion;
    return occasion->other_count > 0 && occasion->others[0] != NULL ? occasion->others[0]
                                                                    : firing->owner;
}

static void add_body(const struct firing *firing, struct hexed_enemy *body, struct targets *targets)
{
    if (targets->count < HEXED_MARK_LIMIT) {
        targets->bodies[targets->count++] = body;
        targets->area.cells[targets->area.count++] = cell_of(firing, body);
    }
}

/* Only enemies that were in sight when the action began, so that a preview betrays no others. */
static bool is_target(const struct firing *firing, const struct hexed_enemy *enemy)
{
    /* Prices are asked for, and floors begin, outside an action, where `foreseen` means nothing. */
    const enum hexed_moment moment = firing->occasion->moment;
    const bool seen =
        moment == MOMENT_PAY || moment == MOMENT_FLOOR ? enemy->in_sight : enemy->foreseen;
    return seen && enemy->health > 0 && enemy != firing->owner;
}

static void add_near(const struct firing *firing, struct point centre, int32_t reach,
                     struct targets *targets)
{
    const struct hexed_state *state = firing->turn->state;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const int32_t distance = point_distance(state->enemies[i].at, centre);
        if (is_target(firing, &state->enemies[i]) && distance > 0 && distance <= reach) {
            add_body(firing, &state->enemies[i], targets);
        }
    }
}

/* Keeps the one target nearest to the owner; of equals, the first to act. */
static void keep_nearest(const struct firing *firing, struct targets *targets)
{
    const struct point from = cell_of(firing, firing->owner);
    for (int32_t i = 1; i < targets->count; i++) {
        if (point_distance(targets->area.cells[i], from) <
            point_distance(targets->area.cells[0], from)) {
            targets->bodies[0] = targets->bodies[i];
            targets->area.cells[0] = targets->area.cells[i];
        }
    }
    targets->count = targets->count > 0;
    targets->area.count = targets->count;
}

static void pick_self(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    add_body(firing, firing->owner, targets);
}

static void pick_hero(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    add_body(firing, NULL, targets);
}

static void pick_other(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    for (int32_t i = 0; i < firing->occasion->other_count; i++) {
        add_body(firing, firing->occasion->others[i], targets);
    }
}

static void pick_neighbours(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    if (firing->occasion->other_count > 0) {
        add_near(firing, cell_of(firing, firing->occasion->others[0]), 1, targets);
    }
}

static void pick_neighbour(const struct firing *firing, int32_t reach, struct targets *targets)
{
    pick_neighbours(firing, reach, targets);
    keep_nearest(firing, targets);
}

static void pick_around(const struct firing *firing, int32_t reach, struct targets *targets)
{
    add_near(firing, cell_of(firing, firing->owner), reach, targets);
}

static void pick_all(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    pick_around(firing, INT32_MAX, targets);
}

static void pick_nearest(const struct firing *firing, int32_t reach, struct targets *targets)
{
    pick_all(firing, reach, targets);
    keep_nearest(firing, targets);
}

static void pick_same_count(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    const struct hexed_state *state = firing->turn->state;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        struct hexed_enemy *enemy = &state->enemies[i];
        if (is_target(firing, enemy) &&
            hexed_enemy_left(state, enemy) == firing->occasion->amount) {
            add_body(firing, enemy, targets);
        }
    }
}

static void pick_behind(const struct firing *firing, int32_t reach, struct targets *targets)
{
    (void)reach;
    targets->area.cells[targets->area.count++] = firing->occasion->behind;
}

const struct hexed_target hexed_targets[] = {
    {{"self", GAME_TEXT("self"), TRIGGER_BARE}, pick_self},
    {{"hero", GAME_TEXT("you"), TRIGGER_BARE}, pick_hero},
    {{"other", GAME_TEXT("the opponent"), TRIGGER_BARE, GIVES_OTHER}, pick_other},
    {{"neighbours", GAME_TEXT("enemies beside the opponent"), TRIGGER_BARE, GIVES_OTHER},
     pick_neighbours},
    {{"neighbour", GAME_TEXT("one enemy beside the opponent"), TRIGGER_BARE, GIVES_OTHER},
     pick_neighbour},
    {{"around", GAME_TEXT("enemies within %s"), TRIGGER_NUMBER}, pick_around},
    {{"all", GAME_TEXT("all enemies in sight"), TRIGGER_BARE}, pick_all},
    {{"nearest", GAME_TEXT("the nearest enemy"), TRIGGER_BARE}, pick_nearest},
    {{"same_count", GAME_TEXT("enemies on the same count"), TRIGGER_BARE, GIVES_BEAT},
     pick_same_count},
    {{"behind", GAME_TEXT("the cell left behind"), TRIGGER_BARE, GIVES_STEP}, pick_behind},
    {{0}},
};

static int32_t measure_blow(const struct firing *firing)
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
    return subject(firing) == NULL ? 0 : subject(firing)->bank;
}

const struct hexed_quantity hexed_quantities[] = {
    {{"blow", GAME_TEXT("the damage"), TRIGGER_BARE, GIVES_DAMAGE}, measure_blow},
    {{"overkill", GAME_TEXT("the damage to spare"), TRIGGER_BARE, GIVES_OVERKILL},
     measure_overkill},
    {{"price", GAME_TEXT("the price of your action"), TRIGGER_BARE}, measure_price},
    {{"charge", GAME_TEXT("the charge"), TRIGGER_BARE}, measure_charge},
    {{"bank", GAME_TEXT("the enemy's bank"), TRIGGER_BARE, GIVES_SUBJECT}, measure_bank},
    {{0}},
};

static bool is_asleep(const struct firing *firing, int32_t amount)
{
    (void)amount;
    const struct hexed_enemy *enemy = subject(firing);
    return enemy != NULL && (!enemy->awake || enemy->drowsy);
}

static bool is_summoned(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return subject(firing) != NULL && subject(firing)->summoned;
}

static bool is_boss(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return hexed_has_quirk(firing->turn->state, subject(firing), QUIRK_BOSS);
}

static bool is_kind(const struct firing *firing, int32_t amount)
{
    return subject(firing) != NULL && subject(firing)->kind == amount;
}

static bool is_on_beat(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return subject(firing) != NULL &&
           hexed_enemy_is_on_the_beat(firing->turn->state, subject(firing));
}

static bool is_adjacent(const struct firing *firing, int32_t amount)
{
    (void)amount;
    return firing->occasion->other_count > 0 &&
           point_distance(cell_of(firing, firing->occasion->others[0]),
                          cell_of(firing, firing->owner)) == 1;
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
    struct targets targets = {.count = 0};
    add_near(firing, cell_of(firing, firing->owner), INT32_MAX, &targets);
    return targets.count >= amount;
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
    {{"charged", GAME_TEXT("the charge is at least %s"), TRIGGER_NUMBER}, is_charged},
    {{"crowded", GAME_TEXT("enemies in sight number at least %s"), TRIGGER_NUMBER}, is_crowded},
    {{0}},
};

int32_t hexed_occasion_amount(const struct firing *firing, struct trigger_term term)
{
    if (term.quantity == TRIGGER_NONE) {
        return term.amount;
    }
    return hexed_clamp(hexed_quantities[term.quantity].measure(firing), 0, TRIGGER_AMOUNT_LIMIT);
}

bool hexed_occasion_holds(const struct firing *firing)
{
    for (int32_t i = 0; i < firing->trigger->condition_count; i++) {
        const struct trigger_term term = firing->trigger->conditions[i];
        if (hexed_conditions[term.row].holds(firing, hexed_occasion_amount(firing, term)) ==
            term.negated) {
            return false;
        }
    }
    return true;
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
