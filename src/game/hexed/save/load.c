#include "game/hexed/save/load.h"

#include "game/hexed/play/run.h"
#include "game/hexed/save/counts.h"
#include "game/hexed/save/snapshot.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/choice.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/vision.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

#define KIND(name) (1U << HEXED_KIND_##name)

enum { ANY_KIND = (1U << HEXED_KIND_COUNT) - 1 };

struct loader {
    struct hexed_state *state;
    const struct ini_section *section; /* the one being read */
    struct game_error *error;
};

static bool require(const struct loader *loader, bool holds, const char *key)
{
    return holds || game_fail(loader->error, ini_locate(loader->section, key),
                              "no game could have come to this '%s'", key);
}

/* Reads a list of ids into `places`, and fills the rest of its `room` with HEXED_NONE. */
static bool read_names(const struct loader *loader, struct ini_span list, uint32_t kinds,
                       int16_t *places, int32_t room)
{
    struct ini_span id;
    for (int32_t i = 0; i < room; i++) {
        int32_t place = HEXED_NONE;
        if (list.length > 0 && ini_next_item(&list, &id) &&
            !hexed_content_refer(loader->state->level, id, kinds, &place, loader->error)) {
            return false;
        }
        places[i] = (int16_t)place;
    }
    return list.length == 0 ||
           game_fail(loader->error, list.at, "this list is longer than the limit of %d", room);
}

static bool read_kind(const struct loader *loader, struct ini_span id, uint32_t kinds,
                      int16_t *place)
{
    return read_names(loader, id, kinds, place, 1) && require(loader, *place != HEXED_NONE, "kind");
}

static bool read_run(const struct loader *loader)
{
    struct hexed_state *state = loader->state;
    struct hexed_hero *hero = &state->hero;
    struct run_record record = {.state = *state};
    int16_t known[HEXED_DEFINITION_LIMIT];
    if (!fields_read(loader->section, snapshot_run_fields, &record, loader->error)) {
        return false;
    }
    *state = record.state;
    if (!read_names(loader, record.killer, ANY_KIND, &state->killer, 1) ||
        !read_names(loader, record.blow, ANY_KIND, &state->blow, 1) ||
        !read_names(loader, record.weapon, KIND(ITEM), &hero->weapon, 1) ||
        !read_names(loader, record.passive, KIND(ABILITY), &hero->passive, 1) ||
        !read_names(loader, record.active, KIND(ABILITY), &hero->active, 1) ||
        !read_names(loader, record.tier, KIND(TIER), &hero->tier, 1) ||
        !read_names(loader, record.pack, KIND(ITEM), hero->pack, HEXED_PACK_LIMIT) ||
        !read_names(loader, record.on_offer, KIND(HEX), state->pending.hexes, HEXED_OFFER_SIZE) ||
        !read_names(loader, record.ware, KIND(ITEM), &state->pending.ware, 1) ||
        !read_names(loader, record.known, KIND(ENEMY) | KIND(ABILITY) | KIND(TIER), known,
                    HEXED_DEFINITION_LIMIT)) {
        return false;
    }
    while (hero->pack_count < HEXED_PACK_LIMIT && hero->pack[hero->pack_count] != HEXED_NONE) {
        hero->pack_count++;
    }
    for (size_t i = 0; i < COUNT_OF(known) && known[i] != HEXED_NONE; i++) {
        hexed_learn(state, known[i]);
    }
    const struct hexed_tuning *tuning = &state->level->tuning;
    return require(loader,
                   hero->weapon != HEXED_NONE && hexed_entry_of(state, hero->weapon)->weapon,
                   "weapon") &&
           require(loader, state->floor <= tuning->floors && (tuning->camp || state->floor > 0),
                   "floor") &&
           require(loader, state->candle <= state->max_candle, "candle") &&
           require(loader, state->next_id > 0, "next_id") &&
           require(loader, state->enemy_room > 0, "enemy_room");
}

static bool read_masks(const struct loader *loader, const struct ini *ini, struct grid *terrain)
{
    bool ok = true;
    for (size_t i = 0; ok && i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        const struct ini_span id = {section->name, strlen(section->name), section->at};
        if (strcmp(section->kind, "terrain") != 0 || id.length == 0) {
            continue;
        }
        struct grid mask = {0};
        int16_t place = HEXED_NONE;
        ok = read_kind(loader, id, KIND(TERRAIN), &place) &&
             ini_grid(section, SNAPSHOT_MASK_LEGEND, HEXED_SIDE_LIMIT, &mask, loader->error) &&
             require(loader, mask.width == terrain->width && mask.height == terrain->height,
                     "terrain");
        for (size_t k = 0; ok && k < grid_size(&mask); k++) {
            terrain->cells[k] = mask.cells[k] != 0 ? (uint8_t)place : terrain->cells[k];
        }
        grid_free(&mask);
    }
    return ok;
}

static bool read_grids(const struct loader *loader, const struct ini *ini)
{
    struct hexed_state *state = loader->state;
    const struct ini_section *drawn = ini_require(ini, "terrain", "", loader->error);
    const struct ini_section *shown =
        drawn == NULL ? NULL : ini_require(ini, "seen", "", loader->error);
    struct grid terrain = {0};
    struct grid seen = {0};
    char legend[HEXED_TERRAIN_LIMIT + 1];
    snapshot_terrain_legend(state->level, legend);
    const bool ok =
        shown != NULL && ini_grid(drawn, legend, HEXED_SIDE_LIMIT, &terrain, loader->error) &&
        read_masks(loader, ini, &terrain) &&
        ini_grid(shown, SNAPSHOT_SEEN_LEGEND, HEXED_SIDE_LIMIT, &seen, loader->error) &&
        require(loader, seen.width == terrain.width && seen.height == terrain.height, "seen") &&
        require(loader, grid_contains(&terrain, state->entry), "entry") &&
        require(loader, grid_contains(&terrain, state->exit), "exit") &&
        require(loader, grid_contains(&terrain, state->hero.at), "hero");
    if (ok) {
        hexed_state_lay_floor(state, (struct point){terrain.width, terrain.height},
                              state->enemy_room, state->object_room);
    }
    for (size_t i = 0; ok && i < grid_size(&terrain); i++) {
        state->terrain.cells[i] = terrain.cells[i];
        state->memory.cells[i] = terrain.cells[i];
        state->marks.cells[i] = seen.cells[i] != 0 ? CELL_SEEN : 0;
        hexed_map_refresh(state, grid_point(&terrain, i));
    }
    grid_free(&terrain);
    grid_free(&seen);
    return ok;
}

static bool add_hex(const struct loader *loader, struct part_record *record)
{
    struct hexed_hero *hero = &loader->state->hero;
    struct hexed_hex *hex = &record->hex;
    bool ok =
        read_kind(loader, record->kind, KIND(HEX), &hex->kind) &&
        require(loader, hero->hex_count < loader->state->level->tuning.hex_limit, "kind") &&
        require(loader,
                hex->progress < hexed_definition(loader->state, hex->kind)->goal + hex->broken,
                "progress");
    for (int32_t i = 0; ok && i < hero->hex_count; i++) {
        ok = require(loader, hero->hexes[i].kind != hex->kind, "kind");
    }
    if (ok) {
        hero->hexes[hero->hex_count++] = *hex;
    }
    return ok;
}

static bool add_enemy(const struct loader *loader, struct part_record *record)
{
    struct hexed_state *state = loader->state;
    struct hexed_enemy *enemy = &record->enemy;
    if (!read_kind(loader, record->kind, KIND(ENEMY), &enemy->kind)) {
        return false;
    }
    const int32_t last_id =
        state->enemy_count == 0 ? HEXED_HERO : state->enemies[state->enemy_count - 1].id;
    const bool placed = grid_contains(&state->terrain, enemy->at) &&
                        !hexed_is_occupied(state, enemy->at) &&
                        (!hexed_terrain_at(state, enemy->at)->entry.solid ||
                         hexed_has_quirk(state, enemy, QUIRK_PHASING));
    if (!require(loader, state->enemy_count < state->enemy_room, "kind") ||
        !require(loader, enemy->id > last_id && enemy->id < state->next_id, "id") ||
        !require(loader, placed, "at") ||
        !require(loader, enemy->health > 0 && enemy->health <= enemy->max_health, "health") ||
        !require(loader, enemy->intent < hexed_definition(state, enemy->kind)->action_count,
                 "intent")) {
        return false;
    }
    state->enemies[state->enemy_count++] = *enemy;
    hexed_map_mark_enemy(state, enemy->at, true);
    return true;
}

static bool add_object(const struct loader *loader, struct part_record *record)
{
    struct hexed_state *state = loader->state;
    struct hexed_object *object = &record->object;
    if (!read_kind(loader, record->kind, KIND(ITEM) | KIND(OBJECT), &object->kind) ||
        !read_names(loader, record->wares, KIND(ITEM), object->wares, HEXED_WARE_LIMIT) ||
        !require(loader, object->spares == 0 || hexed_pack_stacks(state, object->kind), "spares") ||
        !require(loader, state->object_count < state->object_room, "kind") ||
        !require(loader,
                 grid_contains(&state->terrain, object->at) &&
                     !hexed_cell_is(state, object->at, CELL_OBJECT),
                 "at") ||
        !require(loader,
                 object->line == 0 ||
                     object->line < hexed_definition(state, object->kind)->line_count,
                 "line")) {
        return false;
    }
    state->objects[state->object_count++] = *object;
    hexed_map_mark_object(state, object);
    return true;
}

static bool add_stack(const struct loader *loader, struct part_record *record)
{
    struct hexed_hero *hero = &loader->state->hero;
    const int32_t slot = record->slot - 1;
    if (!require(loader, slot >= 0 && slot < hero->pack_count, "slot") ||
        !require(loader, hexed_pack_stacks(loader->state, hero->pack[slot]), "spares")) {
        return false;
    }
    hero->spares[slot] = record->spares;
    return true;
}

static bool add_memory(const struct loader *loader, struct part_record *record)
{
    int16_t terrain = HEXED_NONE;
    if (!read_kind(loader, record->kind, KIND(TERRAIN), &terrain) ||
        !require(loader, hexed_cell_is(loader->state, record->at, CELL_SEEN), "at")) {
        return false;
    }
    grid_set(&loader->state->memory, record->at, (uint8_t)terrain);
    return true;
}

static bool add_lair(const struct loader *loader, struct part_record *record)
{
    struct grid *marks = &loader->state->marks;
    if (!require(loader, grid_contains(marks, record->at), "at")) {
        return false;
    }
    marks->cells[grid_index(marks, record->at)] |= CELL_LAIR;
    return true;
}

static bool add_timer(const struct loader *loader, struct part_record *record)
{
    struct hexed_state *state = loader->state;
    const struct point at = record->at;
    bool ok = state->timer_count < HEXED_TIMER_LIMIT && grid_contains(&state->terrain, at) &&
              hexed_terrain_at(state, at)->lasts > 0;
    for (int32_t i = 0; ok && i < state->timer_count; i++) {
        ok = state->timers[i].x != at.x || state->timers[i].y != at.y;
    }
    if (ok) {
        state->timers[state->timer_count++] =
            (struct hexed_timer){(uint8_t)at.x, (uint8_t)at.y, record->left};
    }
    return require(loader, ok, "at");
}

typedef bool part_adder(const struct loader *loader, struct part_record *record);

static part_adder *const adders[PART_COUNT] = {
    [PART_HEX] = add_hex,       [PART_STACK] = add_stack,   [PART_ENEMY] = add_enemy,
    [PART_OBJECT] = add_object, [PART_MEMORY] = add_memory, [PART_LAIR] = add_lair,
    [PART_TIMER] = add_timer,
};

static bool read_parts(const struct loader *whole, const struct ini *ini, enum part part)
{
    struct table_rows rows = {0};
    bool ok = table_read(ini, &snapshot_tables[part], &rows, whole->error);
    for (size_t i = 0; ok && i < rows.count; i++) {
        const struct ini_section row = {.at = rows.at[i]};
        ok = adders[part](&(struct loader){whole->state, &row, whole->error},
                          (struct part_record *)rows.items + i);
    }
    table_rows_free(&rows);
    return ok;
}

static bool is_choice_possible(const struct hexed_state *state)
{
    const struct hexed_pending *pending = &state->pending;
    if (pending->kind == HEXED_CHOICE_SWAP) {
        return hexed_choice_can_swap(state);
    }
    if (pending->ware != HEXED_NONE) {
        return false;
    }
    if (pending->kind == HEXED_CHOICE_NONE) {
        return pending->hexes[0] == HEXED_NONE;
    }
    if (pending->kind >= HEXED_CHOICE_SHOP) {
        const struct hexed_object *object = hexed_object_at(state, pending->at);
        return object != NULL &&
               hexed_choice_of_role(hexed_definition(state, object->kind)->role) == pending->kind;
    }
    bool possible = pending->hexes[0] != HEXED_NONE &&
                    (pending->kind == HEXED_CHOICE_HEX ||
                     state->hero.hex_count == state->level->tuning.hex_limit);
    for (int32_t i = 0; i < state->hero.hex_count * HEXED_OFFER_SIZE; i++) {
        possible &=
            state->hero.hexes[i / HEXED_OFFER_SIZE].kind != pending->hexes[i % HEXED_OFFER_SIZE];
    }
    return possible;
}

static bool check_whole(const struct loader *loader)
{
    const struct hexed_state *state = loader->state;
    const struct point at = state->hero.at;
    const bool standing =
        !hexed_is_barred(state, at, BAR_SOLID) && !hexed_terrain_at(state, at)->pit;
    return require(loader, state->won ? point_equal(at, state->exit) : standing, "hero") &&
           require(loader, !state->won || state->floor == state->level->tuning.floors, "won") &&
           require(loader, state->hero.health <= hexed_max_health(state), "health") &&
           require(loader, is_choice_possible(state), "choice");
}

static bool read_state(struct loader *loader, const struct ini *ini)
{
    const struct ini_section *run = ini_require(ini, "run", "", loader->error);
    struct field deed_fields[DEED_COUNT];
    snapshot_deed_fields(deed_fields);
    loader->section = run;
    bool ok =
        run != NULL && read_run(loader) && read_grids(loader, ini) &&
        fields_read(ini_find(ini, "deeds", ""), deed_fields, loader->state->deeds, loader->error);
    for (enum part part = 0; ok && part < PART_COUNT; part++) {
        ok = read_parts(loader, ini, part);
    }
    if (ok) {
        hexed_hero_sum(loader->state);
    }
    return ok && hexed_counts_load(loader->state, ini, loader->error) && check_whole(loader);
}

void *hexed_load(const void *level, const struct ini *ini, struct game_error *error)
{
    struct hexed_state *state = memory_allocate(1, sizeof *state);
    struct turn turn = {.state = state, .sight_stale = true};
    state->level = level;
    if (!read_state(&(struct loader){state, NULL, error}, ini)) {
        hexed_state_release(state);
        free(state);
        return NULL;
    }
    hexed_look(&turn);
    hexed_settle_sight(&turn);
    return state;
}
