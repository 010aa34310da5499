/* What the enemies stand to cost, and what the hero's charges and debts come to among them. */
#include "game/hexed/bots/mind.h"
#include "game/hexed/fight/condition.h"
#include "game/hexed/fight/quantity.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/shape.h"

enum {
    PERCENT = 100,
    BODY_HEALTH = 1,  /* added to an enemy's, so that finishing one off beats wounding two */
    PROP_HEALTH = 4,  /* and to that of one that another leans on */
    PHASE_HEALTH = 5, /* and for each phase that a boss has still to play */
    MARKED_PERCENT = 10,
    CORNERED_PERCENT = 80,
    ESCAPE_LIMIT = 2, /* steps */
    BANKED_PERCENT = 85,
    ANSWERED_PERCENT = 80, /* of the one threat that the next strike would stop */
    CHASE_DISTANCE = 3,
    IDLE_AP = 6,        /* what an AP is worth with nobody near */
    SAVED_AP = 14,      /* and the most that a saved one is, so that it gets spent */
    SAVED_PERCENT = 60, /* of its worth, for anything else that is saved up */
    AIMED_PERCENT = 25, /* of an attack that can be dodged, once a debt leaves no time to */
    CHARGE_LIMIT = 16,  /* past which saving up is not worth the time */
};

static void add_stakes(struct mind *mind, const struct hexed_definition *owner,
                       const struct trigger_list *triggers)
{
    for (int32_t i = 0; triggers->count > 0 && i < HEXED_COUNTER_LIMIT; i++) {
        const struct words_worth worth = words_counter_worth(mind->known.level, triggers, i);
        if ((worth.points != 0 || worth.time != 0) && mind->stake_count < MIND_STAKE_LIMIT) {
            mind->stakes[mind->stake_count++] = (struct mind_stake){owner->counts, i, worth};
        }
    }
}

void mind_find_stakes(struct mind *mind)
{
    struct carried carried[HEXED_CARRIED_LIMIT];
    const int32_t count = hexed_hero_carried(&mind->known, carried);
    mind->stake_count = 0;
    for (int32_t i = 0; i < count; i++) {
        const struct hexed_definition *owner = carried[i].definition;
        if (owner->counts == HEXED_NONE) {
            continue;
        }
        add_stakes(mind, owner, owner->entry.triggers);
        if (carried[i].cursed) {
            add_stakes(mind, owner, owner->entry.curse_triggers);
        }
    }
}

void mind_find_props(struct mind *mind)
{
    const struct hexed_state *state = &mind->known;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const int32_t kind = state->enemies[i].kind;
        bool prop = false;
        for (int32_t k = 0; k < state->enemy_count && !mind_is_prop(mind, kind); k++) {
            const struct hexed_enemy *other = &state->enemies[k];
            prop |= other->kind != kind &&
                    words_lean_on(hexed_definition(state, other->kind)->entry.triggers, kind);
        }
        if (prop && mind->prop_count < MIND_PROP_LIMIT) {
            mind->props[mind->prop_count++] = kind;
        }
    }
}

bool mind_is_prop(const struct mind *mind, int32_t kind)
{
    for (int32_t i = 0; i < mind->prop_count; i++) {
        if (mind->props[i] == kind) {
            return true;
        }
    }
    return false;
}

struct threat {
    int32_t due;  /* that there is no time to avoid */
    int32_t harm; /* that is on its way */
    int32_t rate; /* that each AP more would bring */
};

/*
 * What a chaser has banked is as good as spent on the hero. Without this, putting a bite off until
 * just past the last action looked at would seem to prevent it.
 */
static void add_banked(const struct hexed_state *state, const struct hexed_enemy *enemy,
                       struct threat *threat)
{
    const struct hexed_definition *kind = hexed_definition(state, enemy->kind);
    const int32_t distance = point_distance(enemy->at, state->hero.at);
    const int32_t first = kind->entry.phase_actions[enemy->phase].first;
    for (int32_t i = first; i < first + kind->entry.phase_actions[enemy->phase].count; i++) {
        const struct hexed_definition *action = hexed_definition(state, kind->actions[i]);
        const int32_t cost = action->entry.cost + enemy->surcharge;
        if (action->entry.tracking && cost > 0 && distance < action->range + CHASE_DISTANCE) {
            const int32_t banked = enemy->bank < cost ? enemy->bank : cost;
            threat->harm += action->entry.damage * BANKED_PERCENT * banked / cost;
            threat->rate += action->entry.damage * BANKED_PERCENT / cost;
            return;
        }
    }
}

/* The fewest steps from a cell that lead out of a blow's reach, or one more than `limit`. */
static int32_t steps_to_safety(const struct hexed_state *state, const struct blow *blow,
                               struct point from, int32_t limit)
{
    if (!hexed_shape_reaches(state, blow, from)) {
        return 0;
    }
    int32_t least = limit + 1;
    for (enum direction way = 0; way < DIRECTION_COUNT && least > 1; way++) {
        const struct point next = point_step(from, way);
        if (!hexed_is_barred(state, next, BAR_SOLID | BAR_HAZARD | BAR_BODY)) {
            const int32_t steps = 1 + steps_to_safety(state, blow, next, limit - 1);
            least = steps < least ? steps : least;
        }
    }
    return least;
}

/* An action's own damage, and that of any ground that it lays. */
static int32_t damage_of(const struct hexed_state *state, const struct hexed_definition *action)
{
    int32_t damage = action->entry.damage;
    for (int32_t i = 0; i < action->effect_count; i++) {
        if (action->effects[i].row == EFFECT_TERRAIN) {
            const struct hexed_definition *laid =
                hexed_definition(state, action->effects[i].amount);
            damage += mind_effect(laid, EFFECT_DAMAGE) + mind_effect(laid, EFFECT_BURN);
        }
    }
    return damage;
}

/* A marked cell costs the steps that lead off the marks, or the blow if that comes first. */
static void add_aimed(const struct hexed_state *state, const struct hexed_enemy *enemy,
                      struct threat *threat)
{
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    const int32_t damage = action == NULL || action->entry.tracking ? 0 : damage_of(state, action);
    if (damage == 0) {
        return;
    }
    /* Shapes only look. */
    const struct blow blow = hexed_enemy_blow(state, (struct hexed_enemy *)enemy, action);
    const int32_t steps = steps_to_safety(state, &blow, state->hero.at, ESCAPE_LIMIT);
    const int32_t time = (steps - 1) * hexed_step_price(state) + state->hero.surcharge;
    if (steps > ESCAPE_LIMIT || (steps > 1 && time >= hexed_enemy_left(state, enemy))) {
        threat->due += damage * CORNERED_PERCENT;
    } else {
        threat->harm += damage * steps * MARKED_PERCENT;
    }
    threat->rate += damage * AIMED_PERCENT / (action->entry.cost + 1);
}

/* A countdown to a wound is paid for AP by AP, or stopping it would seem no better than waiting. */
static void add_tolls(const struct hexed_state *state, const struct hexed_enemy *enemy,
                      struct threat *threat)
{
    const struct hexed_definition *kind = hexed_definition(state, enemy->kind);
    if ((kind->moments >> MOMENT_AP & 1U) == 0) {
        return;
    }
    /* Conditions and quantities only look. */
    struct hexed_enemy *owner = (struct hexed_enemy *)enemy;
    const struct turn turn = {(struct hexed_state *)state};
    /* At this moment they count the enemies that are in sight now. */
    struct occasion occasion = {MOMENT_PAY};
    for (size_t i = 0; i < kind->entry.triggers->count; i++) {
        const struct trigger *trigger = &kind->entry.triggers->items[i];
        const struct firing firing = {&turn, &occasion, owner, kind, &owner->counts, trigger};
        const bool timed = trigger->moment == MOMENT_AP && trigger->pace == TRIGGER_EVERY;
        for (int32_t k = 0; timed && k < trigger->effect_count; k++) {
            if (words_wounds_hero(trigger->effects[k]) && hexed_conditions_hold(&firing)) {
                const int32_t wound = hexed_quantity_of(&firing, trigger->effects[k]) * MIND_HEALTH;
                threat->due += wound * enemy->counts.of[trigger->counter] / trigger->period;
                threat->rate += wound / trigger->period;
            }
        }
    }
}

int32_t mind_toll(const struct hexed_state *state)
{
    struct threat threat = {0};
    for (int32_t i = 0; i < state->enemy_count; i++) {
        if (state->enemies[i].awake) {
            add_tolls(state, &state->enemies[i], &threat);
        }
    }
    return threat.rate;
}

/* A debt that falls due past the last action looked at costs what it would now. */
static int32_t stakes_worth(const struct mind *mind, const struct hexed_state *state, int32_t rate)
{
    const int32_t owed_ap = IDLE_AP + rate;
    const int32_t saved_ap = owed_ap < SAVED_AP ? owed_ap : SAVED_AP;
    int32_t sum = state->hero.surcharge > 0 ? -state->hero.surcharge * rate : 0;
    for (int32_t i = 0; i < mind->stake_count; i++) {
        const struct mind_stake stake = mind->stakes[i];
        const int32_t count = state->counts[stake.counts].of[stake.counter];
        const int64_t each =
            (int64_t)stake.worth.points * (stake.worth.points > 0 ? SAVED_PERCENT : PERCENT) +
            (int64_t)stake.worth.time * (stake.worth.time > 0 ? saved_ap : owed_ap);
        const bool glut = each > 0 && stake.counter == COUNTER_CHARGE && count > CHARGE_LIMIT;
        sum += hexed_clamp(each * (glut ? CHARGE_LIMIT : count) / PERCENT, -HEXED_NUMBER_LIMIT,
                           HEXED_NUMBER_LIMIT);
    }
    return sum;
}

/* What a boss calls up would have come in any case, and must not put the hero off a phase's end. */
static int32_t weigh(const struct mind *mind, const struct hexed_enemy *enemy)
{
    if (mind->memory->boss_known && enemy->id >= mind->known.next_id) {
        return 0;
    }
    const int32_t phases = hexed_definition(&mind->known, enemy->kind)->entry.phases - enemy->phase;
    return enemy->health + enemy->shield / 2 + BODY_HEALTH + (phases - 1) * PHASE_HEALTH +
           (mind_is_prop(mind, enemy->kind) ? enemy->health + PROP_HEALTH : 0);
}

/* Whether the hero's next strike would stop an enemy's attack, by killing it or on the beat. */
static bool can_answer(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    const int32_t damage = hexed_entry_of(state, state->hero.weapon)->damage;
    return point_distance(enemy->at, state->hero.at) == 1 &&
           (enemy->health + enemy->shield <= damage || hexed_enemy_is_on_the_beat(state, enemy));
}

int32_t mind_peril(const struct mind *mind, const struct hexed_state *state, int32_t zeal)
{
    struct threat threat = {0};
    int32_t health = 0;
    int32_t answered = 0;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        const struct hexed_enemy *enemy = &state->enemies[i];
        if (enemy->health <= 0) {
            continue;
        }
        health += weigh(mind, enemy);
        if (enemy->awake) {
            const int32_t before = threat.harm;
            add_banked(state, enemy, &threat);
            add_aimed(state, enemy, &threat);
            add_tolls(state, enemy, &threat);
            if (threat.harm - before > answered && can_answer(state, enemy)) {
                answered = threat.harm - before;
            }
        }
    }
    const int32_t harm =
        (threat.harm - answered * ANSWERED_PERCENT / PERCENT) * mind->style->caution / PERCENT;
    return health * zeal + harm + threat.due - stakes_worth(mind, state, threat.rate);
}
