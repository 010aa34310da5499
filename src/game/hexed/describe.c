#include "game/hexed/describe.h"

#include "game/hexed/content/terrain.h"
#include "game/hexed/floor/library.h"
#include "game/hexed/play/run.h"
#include "game/hexed/world/choice.h"

static void describe_entry(struct json *json, const char *key, const struct hexed_entry *entry)
{
    json_text(json, key, entry == NULL ? NULL : entry->id);
}

static void describe_hero(const struct hexed_state *state, const struct hexed_view *view,
                          struct json *json)
{
    json_begin_object(json, "hero");
    json_number(json, "x", view->hero.x);
    json_number(json, "y", view->hero.y);
    json_number(json, "health", view->health);
    json_number(json, "max_health", view->max_health);
    json_number(json, "shield", view->shield);
    json_number(json, "delay", state->hero.surcharge);
    describe_entry(json, "weapon", view->weapon);
    describe_entry(json, "passive", view->passive);
    describe_entry(json, "active", view->active);
    json_number(json, "cooldown", view->cooldown);
    json_begin_array(json, "pack");
    for (int32_t i = 0; i < view->pack_count; i++) {
        describe_entry(json, NULL, view->pack[i]);
    }
    json_end_array(json);
    json_begin_array(json, "pack_quantities");
    for (int32_t i = 0; i < view->pack_count; i++) {
        json_number(json, NULL, view->pack_amounts[i]);
    }
    json_end_array(json);
    json_number(json, "pack_limit", HEXED_PACK_LIMIT);
    json_begin_array(json, "hexes");
    struct hexed_hex_view hex;
    for (int32_t i = 0; hexed_hex_at(state, i, &hex); i++) {
        json_begin_object(json, NULL);
        describe_entry(json, "kind", hex.entry);
        json_number(json, "progress", hex.progress);
        json_number(json, "goal", hex.goal);
        json_bool(json, "broken", hex.broken);
        json_end_object(json);
    }
    json_end_array(json);
    describe_entry(json, "who", view->who);
    json_begin_array(json, "relics");
    for (int32_t i = 0; i < view->relic_count; i++) {
        describe_entry(json, NULL, hexed_relic_at(state, i));
    }
    json_end_array(json);
    json_end_object(json);
}

static void describe_gauges(const struct hexed_state *state, struct json *json)
{
    static const char *const sorts[] = {"charge", "count", "timer", "uses"};
    struct hexed_gauge gauge;
    json_begin_array(json, "gauges");
    for (int32_t i = 0; hexed_gauge_at(state, i, &gauge); i++) {
        json_begin_object(json, NULL);
        describe_entry(json, "kind", gauge.entry);
        json_text(json, "sort", sorts[gauge.kind]);
        json_number(json, "value", gauge.value);
        json_number(json, "goal", gauge.goal);
        json_end_object(json);
    }
    json_end_array(json);
}

static void describe_region(const struct hexed_state *state, int32_t region, struct json *json)
{
    json_text(json, "region", region < 0 ? NULL : state->level->floors->regions.ids[region]);
}

/* A solid object shows in the rows, so that a program can find its way by `walkable` alone. */
static char glyph_at(const struct hexed_state *state, struct point cell)
{
    if (!hexed_cell_is(state, cell, CELL_SEEN)) {
        return ' ';
    }
    if (hexed_cell_is(state, cell, CELL_STANDING)) {
        return HEXED_STANDING_GLYPH;
    }
    return hexed_terrain_recalled(state, cell)->glyph;
}

static void describe_terrain(const struct hexed_state *state, struct json *json)
{
    char text[HEXED_SIDE_LIMIT + 1] = "";
    hexed_terrain_describe_walkable(state->level, json);
    json_begin_array(json, "rows");
    for (int32_t y = 0; y < state->terrain.height; y++) {
        for (int32_t x = 0; x < state->terrain.width; x++) {
            text[x] = glyph_at(state, (struct point){x, y});
        }
        text[state->terrain.width] = '\0';
        json_text(json, NULL, text);
    }
    json_end_array(json);
}

static void begin_thing(struct json *json, const struct hexed_entry *entry, struct point at)
{
    json_begin_object(json, NULL);
    describe_entry(json, "kind", entry);
    json_number(json, "x", at.x);
    json_number(json, "y", at.y);
}

static void describe_enemies(const struct hexed_state *state, struct json *json)
{
    struct hexed_enemy_view enemy;
    json_begin_array(json, "enemies");
    for (int32_t cursor = 0; hexed_next_enemy(state, &cursor, &enemy);) {
        const char *motion = enemy.resting ? "rest" : "step";
        begin_thing(json, enemy.entry, enemy.at);
        json_number(json, "id", enemy.id);
        json_number(json, "health", enemy.health);
        json_number(json, "max_health", enemy.max_health);
        json_number(json, "shield", enemy.shield);
        json_number(json, "bank", enemy.bank);
        json_bool(json, "awake", enemy.awake);
        json_bool(json, "drowsy", enemy.drowsy);
        json_bool(json, "immortal", enemy.immortal);
        json_bool(json, "armoured", enemy.armoured);
        json_text(json, "action", enemy.action == NULL ? motion : enemy.action->id);
        json_number(json, "left", enemy.left);
        describe_entry(json, "elite", enemy.mark);
        json_bool(json, "boss", enemy.boss);
        json_number(json, "squad", enemy.squad);
        json_number(json, "phase", enemy.phase);
        json_number(json, "countdown", enemy.countdown);
        json_number(json, "charge", enemy.charge);
        json_number(json, "hardness", enemy.hardness);
        json_begin_array(json, "marks");
        for (int32_t i = 0; i < enemy.mark_count; i++) {
            json_point(json, NULL, enemy.marks[i]);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void describe_objects(const struct hexed_state *state, struct json *json)
{
    json_begin_array(json, "objects");
    for (int32_t i = 0; i < state->object_count; i++) {
        const struct hexed_object *object = &state->objects[i];
        if (hexed_cell_is(state, object->at, CELL_SEEN)) {
            begin_thing(json, hexed_entry_of(state, object->kind), object->at);
            json_bool(json, "spent", object->spent && hexed_definition(state, object->kind)->once);
            json_number(json, "quantity", 1 + object->spares);
            describe_entry(json, "prize", hexed_cell(state, object->at).prize);
            json_number(json, "shuts_in", object->left);
            json_end_object(json);
        }
    }
    json_end_array(json);
}

static void describe_choice(const struct hexed_state *state, struct json *json)
{
    const struct hexed_choice_view choice = hexed_choice(state);
    if (choice.kind == HEXED_CHOICE_NONE) {
        json_null(json, "choice");
        return;
    }
    json_begin_object(json, "choice");
    json_text(json, "kind", hexed_choice_names[choice.kind]);
    json_begin_array(json, "options");
    struct hexed_option option;
    for (int32_t i = 0; hexed_option_at(state, i, &option); i++) {
        json_begin_object(json, NULL);
        json_text(json, "kind", option.entry == NULL ? "leave" : option.entry->id);
        json_number(json, "price", option.price);
        json_bool(json, "enabled", option.enabled);
        json_bool(json, "needs_room", option.needs_room);
        json_number(json, "burns", option.candle);
        if (choice.kind == HEXED_CHOICE_ROUTE) {
            describe_region(state, state->pending.regions[i], json);
        }
        json_end_object(json);
    }
    json_end_array(json);
    describe_entry(json, "incoming", choice.incoming);
    json_end_object(json);
}

void hexed_describe(const void *state, struct json *json)
{
    const struct hexed_state *run = state;
    const struct hexed_view view = hexed_view(run);
    json_bool(json, "won", run->won);
    json_number(json, "floor", view.floor);
    json_number(json, "clock", view.clock);
    json_number(json, "gold", view.gold);
    json_number(json, "candle", view.candle);
    json_number(json, "max_candle", view.max_candle);
    describe_entry(json, "tier", view.tier);
    describe_entry(json, "killer", hexed_entry_of(run, run->killer));
    describe_hero(run, &view, json);
    describe_gauges(run, json);
    describe_region(run, view.region, json);
    json_begin_object(json, "features");
    describe_entry(json, "rule", view.features[HEXED_FEATURE_RULE]);
    describe_entry(json, "route", view.features[HEXED_FEATURE_ROUTE]);
    describe_entry(json, "surprise", view.features[HEXED_FEATURE_SURPRISE]);
    json_end_object(json);
    describe_entry(json, "ending", hexed_entry_of(run, run->ending));
    describe_terrain(run, json);
    json_point(json, "entry", view.entry);
    if (view.exit_seen) {
        json_point(json, "exit", view.exit);
    } else {
        json_null(json, "exit");
    }
    json_bool(json, "exit_open", view.exit_open);
    describe_enemies(run, json);
    describe_objects(run, json);
    describe_choice(run, json);
}
