/* The read-only view that screens are drawn from. */
#include "game/hexed/floor/floor.h"
#include "game/hexed/gauge.h"
#include "game/hexed/play/run.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/lair.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/shape.h"

struct hexed_view hexed_view(const void *state)
{
    const struct hexed_state *run = state;
    const struct hexed_hero *hero = &run->hero;
    const struct floor_info info = floor_info(run->level, run->floor, run->region);
    const bool exit_seen = hexed_cell_is(run, run->exit, CELL_SEEN);
    struct hexed_view view = {
        .width = run->terrain.width,
        .height = run->terrain.height,
        .floor = run->floor,
        .last_floor = hexed_run_last_floor(run),
        .region = info.region,
        .region_name = info.name,
        .region_ink = info.ink,
        .opens_region =
            info.region < 0 || run->level->floors->regions.items[info.region].from == run->floor,
        .hero = hero->at,
        .health = hero->health,
        .max_health = hexed_max_health(run),
        .shield = hero->shield,
        .gold = hero->gold,
        .clock = run->clock,
        .candle = run->candle,
        .max_candle = run->max_candle,
        .entry = run->entry,
        .exit = exit_seen ? run->exit : (struct point){-1, -1},
        .exit_seen = exit_seen,
        .exit_open = exit_seen && hexed_map_exit_is_open(run),
        .weapon = hexed_entry_of(run, hero->weapon),
        .pack_count = hero->pack_count,
        .hex_count = hexed_clamp(hero->hex_count, 0, HEXED_HEX_LIMIT),
        .hex_total = hero->hex_count,
        .passive = hexed_entry_of(run, hero->passive),
        .active = hexed_entry_of(run, hero->active),
        .tier = hexed_entry_of(run, hero->tier),
        .cooldown = hero->cooldown,
        .who = hexed_entry_of(run, hero->who),
        .relic_count = hero->relic_count,
        .hex_room = hexed_hero_hex_room(run),
        .sight = hexed_modify(run, TRAIT_SIGHT, run->level->tuning.sight),
        .scenery = info.scenery,
    };
    for (size_t role = 0; role < HEXED_FEATURE_ROLE_COUNT; role++) {
        view.features[role] = hexed_entry_of(run, run->features[role]);
    }
    for (int32_t i = 0; i < hero->pack_count; i++) {
        view.pack[i] = hexed_entry_of(run, hero->pack[i]);
        view.pack_amounts[i] = hexed_pile_in(run, i).amount;
    }
    for (int32_t i = 0; i < view.hex_count; i++) {
        hexed_hex_at(run, i, &view.hexes[i]);
    }
    return view;
}

bool hexed_hex_at(const void *state, int32_t number, struct hexed_hex_view *hex)
{
    const struct hexed_state *run = state;
    if (number < 0 || number >= run->hero.hex_count) {
        return false;
    }
    const struct hexed_hex carried = run->hero.hexes[number];
    const struct hexed_definition *definition = hexed_definition(run, carried.kind);
    *hex = (struct hexed_hex_view){&definition->entry, carried.progress, definition->goal,
                                   carried.broken};
    return true;
}

const struct hexed_entry *hexed_relic_at(const void *state, int32_t number)
{
    const struct hexed_hero *hero = &((const struct hexed_state *)state)->hero;
    return number >= 0 && number < hero->relic_count ? hexed_entry_of(state, hero->relics[number])
                                                     : NULL;
}

struct hexed_cell_view hexed_cell(const void *state, struct point cell)
{
    const struct hexed_state *run = state;
    struct hexed_cell_view view = {0};
    if (!hexed_cell_is(run, cell, CELL_SEEN)) {
        return view;
    }
    const struct hexed_object *object = hexed_object_at(run, cell);
    view.terrain = hexed_terrain_recalled(run, cell);
    view.visible = hexed_cell_is(run, cell, CELL_VISIBLE);
    view.lair = !view.visible && hexed_lair_is_at(run, cell);
    if (object != NULL) {
        view.object = hexed_entry_of(run, object->kind);
        view.spent = !hexed_object_is_live(run, cell);
        view.amount = hexed_pile_of(object).amount;
        view.left = object->left;
        if (hexed_definition(run, object->kind)->role == ROLE_CACHE && !view.spent) {
            view.prize = hexed_entry_of(run, object->wares[0]);
        }
        view.needs_room = view.object->kind == HEXED_KIND_ITEM &&
                          !hexed_pack_has_room(run, hexed_pile_of(object));
    }
    return view;
}

/* Counts the fire that an action would lay as well as its own damage. */
static int32_t damage_to_hero(const struct hexed_state *state,
                              const struct hexed_definition *action)
{
    int32_t damage = 0;
    for (int32_t i = 0; i < action->effect_count; i++) {
        const struct trigger_term effect = action->effects[i];
        if (effect.row == EFFECT_DAMAGE) {
            damage += hexed_modify(state, TRAIT_FRAILTY, effect.amount);
        } else if (effect.row == EFFECT_BURN) {
            damage += hexed_modify(state, TRAIT_FRAILTY,
                                   hexed_modify(state, TRAIT_FIREPROOF, effect.amount));
        } else if (effect.row == EFFECT_TERRAIN && action->entry.kind != HEXED_KIND_TERRAIN) {
            damage += damage_to_hero(state, hexed_definition(state, effect.amount));
        }
    }
    return damage;
}

static int32_t price_with(const struct hexed_state *state, enum hexed_trait trait,
                          const struct hexed_definition *move)
{
    return hexed_clamp(hexed_modify(state, trait, move->entry.cost), 1, HEXED_PRICE_LIMIT);
}

static struct hexed_figures weigh_weapon(const struct hexed_state *state,
                                         const struct hexed_definition *weapon)
{
    /* Only the hero changes, so the floor need not be copied. */
    struct hexed_state armed = *state;
    armed.hero.weapon = hexed_place(state, weapon);
    hexed_hero_sum(&armed);
    struct hexed_figures figures = {price_with(&armed, TRAIT_STRIKE_PRICE, weapon)};
    for (int32_t i = 0; i < weapon->effect_count; i++) {
        const struct trigger_term effect = weapon->effects[i];
        if ((effect.row == EFFECT_DAMAGE || effect.row == EFFECT_BURN) && effect.amount > 0) {
            figures.damage += hexed_modify(&armed, TRAIT_MIGHT,
                                           hexed_modify(&armed, TRAIT_DAMAGE, effect.amount));
        }
    }
    return figures;
}

struct hexed_figures hexed_figures(const void *state, const struct hexed_entry *entry)
{
    const struct hexed_definition *definition = (const struct hexed_definition *)entry;
    struct hexed_figures figures = {entry->cost, damage_to_hero(state, definition)};
    if (entry->weapon) {
        figures = weigh_weapon(state, definition);
    } else if (entry->kind == HEXED_KIND_ITEM || entry->kind == HEXED_KIND_ABILITY) {
        figures.cost = price_with(state, TRAIT_USE_PRICE, definition);
        figures.damage = definition->shape == SHAPE_SELF ? figures.damage : entry->damage;
    } else if (entry->kind == HEXED_KIND_ACTION) {
        figures.cost = price_with(state, TRAIT_ENEMY_PRICE, definition);
    } else if (entry->kind == HEXED_KIND_TERRAIN) {
        figures.cost = hexed_modify(state, TRAIT_SUREFOOT, entry->cost);
    } else if (entry->kind == HEXED_KIND_ENEMY) {
        struct hexed_enemy enemy = {.mark = HEXED_NONE};
        hexed_enemy_shape(state, &enemy, hexed_place(state, definition));
        figures.health = enemy.max_health;
    }
    for (int32_t i = 0; i < definition->effect_count; i++) {
        if (definition->effects[i].row == EFFECT_GOLD) {
            figures.gold += hexed_modify(state, TRAIT_GOLD, definition->effects[i].amount);
        }
    }
    return figures;
}

static void view_threat(const struct hexed_state *state, struct hexed_enemy *enemy,
                        struct hexed_enemy_view *view)
{
    const struct blow blow = hexed_enemy_blow(state, enemy, hexed_enemy_action(state, enemy));
    struct area area;
    view->harmful = true;
    view->damage = damage_to_hero(state, blow.move);
    hexed_shape_area(state, &blow, !blow.move->entry.tracking, &area);
    for (int32_t i = 0; i < area.count; i++) {
        const struct point cell = area.cells[i];
        if (hexed_cell_is(state, cell, CELL_SEEN) && !hexed_is_barred(state, cell, BAR_SOLID)) {
            view->marks[view->mark_count++] = cell;
        }
    }
}

static void view_enemy(const struct hexed_state *state, struct hexed_enemy *enemy,
                       struct hexed_enemy_view *view)
{
    const struct hexed_definition *action = hexed_enemy_action(state, enemy);
    *view = (struct hexed_enemy_view){
        .id = enemy->id,
        .entry = hexed_entry_of(state, enemy->kind),
        .at = enemy->at,
        .health = enemy->health,
        .max_health = enemy->max_health,
        .shield = enemy->shield,
        .bank = enemy->bank,
        .awake = enemy->awake,
        .immortal = hexed_has_quirk(state, enemy, QUIRK_IMMORTAL),
        .armoured = hexed_enemy_is_armoured(state, enemy),
        .parries = enemy->awake && hexed_has_quirk(state, enemy, QUIRK_PARRIES) ? enemy->parry : 0,
        .beat_left =
            hexed_enemy_can_reel(state, enemy) && !hexed_has_quirk(state, enemy, QUIRK_IMMORTAL),
        .action = action == NULL ? NULL : &action->entry,
        .resting = enemy->intent == INTENT_REST,
        .left = hexed_enemy_left(state, enemy),
        .drowsy = enemy->awake && enemy->drowsy,
        .mark = hexed_entry_of(state, enemy->mark),
        .boss = hexed_has_quirk(state, enemy, QUIRK_BOSS),
        .squad = enemy->squad,
        .phase = enemy->phase + 1,
        .hardness = hexed_has_quirk(state, enemy, QUIRK_HARDENS) ? enemy->hardness : 0,
    };
    hexed_gauge_enemy(state, enemy, view);
    if (action != NULL && action->harmful) {
        view_threat(state, enemy, view);
    }
}

bool hexed_next_enemy(const void *state, int32_t *cursor, struct hexed_enemy_view *enemy)
{
    const struct hexed_state *run = state;
    while (*cursor < run->enemy_count) {
        struct hexed_enemy *next = &run->enemies[(*cursor)++];
        if (next->in_sight) {
            view_enemy(run, next, enemy);
            return true;
        }
    }
    return false;
}

const struct hexed_entry *hexed_find(const void *state, const char *id)
{
    const struct hexed_state *run = state;
    return id == NULL ? NULL : hexed_entry_of(run, hexed_content_find(run->level, id));
}

const struct hexed_entry *hexed_entry_at(const void *state, enum hexed_kind kind, int32_t number)
{
    const struct hexed_state *run = state;
    const int32_t *first = run->level->first;
    return number >= 0 && number < first[kind + 1] - first[kind]
               ? hexed_entry_of(run, first[kind] + number)
               : NULL;
}

bool hexed_knows(const void *state, const struct hexed_entry *entry)
{
    return hexed_is_known(state, hexed_place(state, (const struct hexed_definition *)entry));
}
