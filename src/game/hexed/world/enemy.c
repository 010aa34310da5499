#include "game/hexed/world/enemy.h"

#include "game/hexed/world/ghost.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/vision.h"

void hexed_enemy_shape(const struct hexed_state *state, struct hexed_enemy *enemy, int32_t kind)
{
    const struct hexed_tuning *tuning = &state->level->tuning;
    const struct hexed_definition *definition = hexed_definition(state, kind);
    const bool boss = (definition->quirks & QUIRK_BOSS) != 0;
    const int32_t depth = boss || state->floor < 2 ? 0 : state->floor - 1;
    const int32_t growth = tuning->floors == 1 ? 0 : tuning->growth * depth / (tuning->floors - 1);
    const int32_t marked =
        enemy->mark == HEXED_NONE ? 0 : hexed_entry_of(state, enemy->mark)->health;
    const int32_t health =
        hexed_scale(definition->entry.health, hexed_modify(state, TRAIT_ENEMY_HEALTH, growth));
    enemy->kind = (int16_t)kind;
    enemy->max_health = (int16_t)hexed_clamp(hexed_scale(health, marked), 1, HEXED_NUMBER_LIMIT);
    enemy->health = enemy->max_health;
    enemy->intent = INTENT_REST;
    enemy->turn = 0;
    enemy->used = 0;
    enemy->phase = 0;
    enemy->counts = (struct hexed_counts){0};
}

struct hexed_enemy *hexed_enemy_add(struct hexed_state *state, int32_t kind, struct point at)
{
    struct hexed_enemy *enemy = &state->enemies[state->enemy_count++];
    *enemy = (struct hexed_enemy){.id = state->next_id++, .at = at, .aim = at, .mark = HEXED_NONE};
    enemy->purse = (int16_t)hexed_definition(state, kind)->bounty;
    hexed_enemy_shape(state, enemy, kind);
    hexed_map_mark_enemy(state, at, true);
    return enemy;
}

void hexed_enemy_promote(const struct hexed_state *state, struct hexed_enemy *enemy, int32_t mark)
{
    enemy->mark = (int16_t)mark;
    enemy->purse = (int16_t)(enemy->purse + hexed_definition(state, mark)->bounty);
    hexed_enemy_shape(state, enemy, enemy->kind);
}

void hexed_enemy_spawn(struct turn *turn, int32_t kind, struct point near,
                       const struct hexed_enemy *parent)
{
    struct hexed_state *state = turn->state;
    /* The last place is kept for what comes when the candle goes out. */
    const int32_t room = state->enemy_room - (kind != state->level->tuning.stalker);
    const bool ghost = hexed_definition(state, kind)->gait == GAIT_RETRACE;
    if (ghost) {
        const struct point origin = hexed_ghost_origin(&state->hero);
        near = hexed_is_barred(state, origin, BAR_SOLID | BAR_HAZARD) ? state->hero.at : origin;
    }
    struct point cell;
    turn->spread_blocking = 0;
    if (state->enemy_count >= room || state->next_id >= HEXED_TOTAL_LIMIT ||
        !hexed_map_find_room(state, near, CELL_ENEMY, &cell)) {
        return;
    }
    struct hexed_enemy *enemy = hexed_enemy_add(state, kind, cell);
    enemy->awake = true;
    enemy->newborn = true;
    enemy->summoned = true;
    enemy->engaged = hexed_has_quirk(state, enemy, QUIRK_LOOMS);
    enemy->squad = (int16_t)(parent == NULL ? 0 : parent->squad);
    enemy->script = ghost ? hexed_ghost_script(&state->hero) : 0;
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

int32_t hexed_enemy_resist(struct turn *turn, struct hexed_enemy *body, int32_t amount)
{
    if (amount <= 0 || !hexed_has_quirk(turn->state, body, QUIRK_HARDENS)) {
        return amount;
    }
    const int32_t resisted = hexed_clamp(body->hardness, 0, amount);
    body->hardness = (int16_t)hexed_clamp(body->hardness + 1, 0, HEXED_PRICE_LIMIT);
    if (resisted > 0) {
        hexed_report_body(
            turn, body,
            (struct game_event){HEXED_EVENT_AFFECTED, .amount = resisted, .detail = "resist"});
    }
    return amount - resisted;
}

int32_t hexed_enemy_drain(struct turn *turn, struct hexed_enemy *enemy, int32_t amount,
                          const char *action)
{
    const int32_t taken = hexed_enemy_resist(turn, enemy, hexed_clamp(amount, 0, enemy->bank));
    hexed_enemy_spend(turn, enemy, taken, action);
    return taken;
}

void hexed_enemy_speak(struct turn *turn, const struct hexed_enemy *enemy)
{
    const char *line = hexed_definition(turn->state, enemy->kind)->lines[enemy->phase];
    if (line[0] != '\0') {
        turn->noticed = true;
        hexed_report_body(turn, enemy, (struct game_event){HEXED_EVENT_SAID, .detail = line});
    }
}

void hexed_enemy_wake(struct turn *turn, struct hexed_enemy *enemy)
{
    if (!enemy->awake) {
        enemy->awake = true;
        enemy->slumber = 0;
        turn->roused |= enemy->foreseen;
        turn->noticed |= enemy->in_sight;
        hexed_report_body(turn, enemy, (struct game_event){HEXED_EVENT_WOKE});
    }
}

int32_t hexed_enemy_price(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    int32_t price = hexed_definition(state, enemy->kind)->entry.cost;
    if (action != NULL) {
        price = hexed_modify(state, TRAIT_ENEMY_PRICE, action->entry.cost) + enemy->surcharge;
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
    return hexed_clamp(hexed_enemy_price(state, enemy) - enemy->bank, 1, HEXED_PRICE_LIMIT);
}

void hexed_enemy_sweep(struct turn *turn)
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

bool hexed_enemy_is_armoured(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    return enemy->awake && ((hexed_has_quirk(state, enemy, QUIRK_SWINGS) && enemy->bank % 2 == 0) ||
                            (hexed_has_quirk(state, enemy, QUIRK_SHIELDED) && enemy->intent < 0));
}

bool hexed_enemy_can_reel(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    return !enemy->beaten && !hexed_has_quirk(state, enemy, QUIRK_STEADY);
}

bool hexed_enemy_is_on_the_beat(const struct hexed_state *state, const struct hexed_enemy *enemy)
{
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    return hexed_enemy_can_reel(state, enemy) && action != NULL && action->harmful &&
           hexed_enemy_left(state, enemy) <= hexed_modify(state, TRAIT_BEAT_WINDOW, 1);
}
