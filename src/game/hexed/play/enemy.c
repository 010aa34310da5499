/* Enemies' banks: each is paid what the hero spent, and acts for as long as it can afford to. */
#include "game/hexed/play/enemy.h"
#include "game/hexed/play/ground.h"
#include "game/hexed/play/hero.h"

void hexed_enemy_shape(const struct hexed_state *state, struct hexed_enemy *enemy, int32_t kind)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    const struct hexed_definition *definition = hexed_definition(state, kind);
    const bool boss = (definition->quirks & QUIRK_BOSS) != 0;
    const int32_t depth = boss || state->floor < 2 ? 0 : state->floor - 1;
    const int32_t growth = depth == 0 ? 0 : tuning->growth * depth / (tuning->floors - 1);
    const int32_t health =
        hexed_scale(definition->entry.health, growth + hexed_trait(state, TRAIT_ENEMY_HEALTH));
    enemy->kind = (int16_t)kind;
    enemy->max_health = (int16_t)hexed_clamp(health, 1, HEXED_NUMBER_LIMIT);
    enemy->health = enemy->max_health;
    enemy->intent = INTENT_REST;
    enemy->turn = 0;
    enemy->used = 0;
}

struct hexed_enemy *hexed_enemy_add(struct hexed_state *state, int32_t kind, struct point at)
{
    struct hexed_enemy *enemy = &state->enemies[state->enemy_count++];
    *enemy = (struct hexed_enemy){.id = state->next_id++, .at = at, .aim = at};
    enemy->purse = (int16_t)hexed_definition(state, kind)->bounty;
    hexed_enemy_shape(state, enemy, kind);
    hexed_mark_enemy(state, at, true);
    return enemy;
}

void hexed_enemy_spawn(struct turn *turn, int32_t kind, struct point near,
                       const struct hexed_enemy *parent)
{
    struct hexed_state *state = turn->state;
    /* The last place is kept for what comes when the candle goes out. */
    const int32_t room = state->enemy_room - (kind != state->level->tuning.stalker);
    struct point cell;
    turn->spread_blocking = 0;
    if (state->enemy_count >= room || state->next_id >= HEXED_TOTAL_LIMIT ||
        !hexed_ground_find(state, near, CELL_ENEMY, &cell)) {
        return;
    }
    struct hexed_enemy *enemy = hexed_enemy_add(state, kind, cell);
    enemy->awake = true;
    enemy->newborn = true;
    enemy->summoned = true;
    enemy->purse = 0;
    hexed_spot(turn, enemy);
    hexed_report_body(
        turn, enemy,
        (struct game_event){
            HEXED_EVENT_SPAWNED,
            .source = parent == NULL ? NULL : hexed_definition(state, parent->kind)->entry.id});
}

void hexed_enemy_spend(struct turn *turn, struct hexed_enemy *enemy, int32_t amount,
                       const char *action)
{
    amount = hexed_clamp(amount, 0, enemy->bank);
    enemy->bank = (int16_t)(enemy->bank - amount);
    if (amount > 0 && turn->events != NULL) {
        hexed_report_body(
            turn, enemy,
            (struct game_event){HEXED_EVENT_SPENT, .amount = amount, .detail = action});
    }
}

void hexed_enemy_wake(struct turn *turn, struct hexed_enemy *enemy)
{
    if (!enemy->awake) {
        enemy->awake = true;
        enemy->slumber = 0;
        hexed_report_body(turn, enemy, (struct game_event){HEXED_EVENT_WOKE});
    }
}

const struct hexed_definition *hexed_enemy_action(const struct hexed_state *state,
                                                  const struct hexed_enemy *enemy)
{
    if (enemy->intent < 0) {
        return NULL;
    }
    return hexed_definition(state, hexed_definition(state, enemy->kind)->actions[enemy->intent]);
}

static int32_t price_of_intent(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    int32_t price = hexed_definition(state, enemy->kind)->entry.cost;
    if (action != NULL) {
        price = action->entry.cost + hexed_trait(state, TRAIT_ENEMY_PRICE) + enemy->surcharge;
    } else {
        price += enemy->surcharge > 0 ? enemy->surcharge : 0;
        if (!hexed_has_quirk(state, enemy, QUIRK_FLYING) &&
            grid_contains(&state->terrain, enemy->aim)) {
            price += hexed_terrain_at(state, enemy->aim)->entry.cost;
        }
    }
    return hexed_clamp(price, 1, HEXED_PRICE_LIMIT);
}

int32_t hexed_enemy_left(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    if (enemy->intent == INTENT_REST) {
        return 0;
    }
    return hexed_clamp(price_of_intent(state, enemy) - enemy->bank, 1, HEXED_PRICE_LIMIT);
}

static void take_action(struct turn *turn, struct hexed_enemy *enemy)
{
    const struct hexed_state *state = turn->state;
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    const struct blow blow = hexed_enemy_blow(state, enemy, action);
    hexed_enemy_spend(turn, enemy, price_of_intent(state, enemy), action->entry.id);
    enemy->surcharge = 0;
    enemy->used = (int16_t)(enemy->used + (action->uses > 0));
    enemy->turn = (int16_t)((enemy->intent + 1) % blow.source->action_count);
    enemy->intent = INTENT_REST;
    if (!hexed_perform(turn, &blow) && action->entry.damage > 0) {
        hexed_hero_achieve(turn, DEED_DODGES, 1);
    }
}

static void take_step(struct turn *turn, struct hexed_enemy *enemy)
{
    hexed_enemy_spend(turn, enemy, price_of_intent(turn->state, enemy), "step");
    enemy->surcharge = (int16_t)(enemy->surcharge > 0 ? 0 : enemy->surcharge);
    enemy->intent = INTENT_REST;
    enemy->stepped = true;
    hexed_move_body(turn, enemy, enemy->aim, HEXED_EVENT_MOVED, false);
}

static bool is_committed(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    return action != NULL && !action->entry.tracking;
}

static void announce(struct turn *turn, const struct hexed_enemy *enemy)
{
    if (turn->events != NULL && enemy->intent >= 0) {
        hexed_report_body(
            turn, enemy,
            (struct game_event){HEXED_EVENT_ANNOUNCED, .to = enemy->aim,
                                .amount = hexed_enemy_left(turn->state, enemy),
                                .detail = hexed_enemy_action(turn->state, enemy)->entry.id});
    }
}

/* Does the next thing that the bank covers. False when there is no such thing. */
static bool act_once(struct turn *turn, struct hexed_enemy *enemy, bool *is_news)
{
    const struct hexed_state *state = turn->state;
    if (!is_committed(state, enemy)) {
        const int32_t before = enemy->intent;
        hexed_intend(turn, enemy);
        *is_news = enemy->intent != before;
    }
    /* One that the player could not see spends the moment lurking: no blow comes unannounced. */
    const bool lurks =
        !enemy->foreseen && enemy->intent >= 0 && enemy->bank >= price_of_intent(state, enemy);
    if (enemy->intent == INTENT_REST || lurks) {
        hexed_enemy_spend(turn, enemy, enemy->bank, "rest");
        return false;
    }
    if (enemy->bank < price_of_intent(state, enemy)) {
        return false;
    }
    if (enemy->intent == INTENT_STEP) {
        take_step(turn, enemy);
    } else {
        take_action(turn, enemy);
    }
    hexed_look(turn);
    return true;
}

/* Waking takes all of the action that was noticed. */
static void doze(struct turn *turn, struct hexed_enemy *enemy)
{
    const struct hexed_state *state = turn->state;
    const int32_t notice =
        hexed_definition(state, enemy->kind)->notice - hexed_trait(state, TRAIT_STEALTH);
    enemy->drowsy = enemy->slumber == 0 && hexed_cell_is(state, enemy->at, CELL_VISIBLE) &&
                    point_distance(enemy->at, state->hero.at) <= (notice < 1 ? 1 : notice);
    enemy->slumber = (int16_t)hexed_clamp(enemy->slumber - turn->price, 0, HEXED_NUMBER_LIMIT);
    if (enemy->drowsy) {
        hexed_enemy_wake(turn, enemy);
    }
    hexed_enemy_spend(turn, enemy, enemy->bank, enemy->awake ? "wake" : "rest");
}

static void take_turn(struct turn *turn, struct hexed_enemy *enemy)
{
    const struct hexed_state *state = turn->state;
    bool is_news = false;
    enemy->drowsy = false;
    enemy->parry = (int16_t)turn->price;
    if (!enemy->awake) {
        doze(turn, enemy);
    } else if (enemy->reeling) {
        hexed_enemy_spend(turn, enemy, enemy->bank, "reel");
    }
    while (enemy->awake && enemy->health > 0 && state->hero.health > 0 &&
           act_once(turn, enemy, &is_news)) {
    }
    if (enemy->health <= 0 || state->hero.health <= 0) {
        return;
    }
    if (hexed_has_quirk(state, enemy, QUIRK_SPENDTHRIFT)) {
        hexed_enemy_spend(turn, enemy, enemy->bank, "rest");
    }
    if (is_news) {
        announce(turn, enemy);
    }
}

void hexed_enemies_act(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        struct hexed_enemy *enemy = &state->enemies[i];
        if (enemy->health <= 0) {
            continue;
        }
        /* Paid even over the hero's body, so that the books always balance. */
        if (!enemy->newborn) {
            enemy->bank = (int16_t)hexed_clamp(enemy->bank + turn->price, 0, HEXED_NUMBER_LIMIT);
        }
        if (state->hero.health > 0) {
            take_turn(turn, enemy);
        }
    }
}

void hexed_enemies_sweep(struct turn *turn)
{
    struct hexed_state *state = turn->state;
    int32_t kept = 0;
    for (int32_t i = 0; i < state->enemy_count; i++) {
        struct hexed_enemy *enemy = &state->enemies[i];
        if (enemy->health > 0) {
            enemy->reeling = false;
            enemy->newborn = false;
            enemy->stepped = false;
            hexed_spot(turn, enemy);
            state->enemies[kept++] = *enemy;
        }
    }
    state->enemy_count = kept;
}
