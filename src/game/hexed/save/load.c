#include "game/hexed/save/load.h"

#include "game/hexed/floor/library.h"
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

enum {
    ANY_KIND = (1U << HEXED_KIND_COUNT) - 1,
    KNOWN_KINDS =
        ANY_KIND & ~(KIND(TERRAIN) | KIND(ACTION) | KIND(ITEM) | KIND(HEX) | KIND(FEATURE)),
};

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

static uint32_t kinds_on_offer(enum hexed_choice choice)
{
    switch (choice) {
    case HEXED_CHOICE_ROUTE:
        return KIND(FEATURE);
    case HEXED_CHOICE_RELIC:
        return KIND(RELIC);
    case HEXED_CHOICE_ENDING:
        return KIND(ENDING);
    default:
        return KIND(HEX);
    }
}

/* Turns the ids of [run] into places. `known` has room for every definition. */
static bool read_run_names(const struct loader *loader, const struct run_record *record,
                           int16_t *known)
{
    struct hexed_state *state = loader->state;
    struct hexed_hero *hero = &state->hero;
    const struct {
        const struct ini_span *ids;
        int16_t *places;
        uint32_t kinds;
        int32_t room;
    } lists[] = {
        {&record->killer, &state->killer, ANY_KIND, 1},
        {&record->blow, &state->blow, ANY_KIND, 1},
        {&record->who, &hero->who, KIND(HERO), 1},
        {&record->weapon, &hero->weapon, KIND(ITEM), 1},
        {&record->passive, &hero->passive, KIND(ABILITY), 1},
        {&record->active, &hero->active, KIND(ABILITY), 1},
        {&record->tier, &hero->tier, KIND(TIER), 1},
        {&record->pack, hero->pack, KIND(ITEM), HEXED_PACK_LIMIT},
        {&record->relics, hero->relics, KIND(RELIC), HEXED_RELIC_ROOM},
        {&record->on_offer, state->pending.offers, kinds_on_offer(state->pending.kind),
         HEXED_OFFER_SIZE},
        {&record->ware, &state->pending.ware, KIND(ITEM), 1},
        {&record->rule, &state->features[HEXED_FEATURE_RULE], KIND(FEATURE), 1},
        {&record->route, &state->features[HEXED_FEATURE_ROUTE], KIND(FEATURE), 1},
        {&record->surprise, &state->features[HEXED_FEATURE_SURPRISE], KIND(FEATURE), 1},
        {&record->ending, &state->ending, KIND(ENDING), 1},
        {&record->last_hexes, state->last_hexes, KIND(HEX), HEXED_OFFER_SIZE},
        {&record->last_relics, state->last_relics, KIND(RELIC), HEXED_OFFER_SIZE},
        {&record->freed, state->freed, KIND(OBJECT), HEXED_FREED_LIMIT},
        {&record->keepsake, &state->keepsake, KIND(ITEM) | KIND(RELIC), 1},
        {&record->known, known, KNOWN_KINDS, HEXED_DEFINITION_LIMIT},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (!read_names(loader, *lists[i].ids, lists[i].kinds, lists[i].places, lists[i].room)) {
            return false;
        }
    }
    int32_t region = -1;
    const bool ok =
        record->region.length == 0 ||
        floor_region_refer(&state->level->floors->regions, record->region, &region, loader->error);
    state->region = (int16_t)region;
    return ok;
}

static bool is_floor_of_run(const struct hexed_state *state)
{
    const struct hexed_level *level = state->level;
    const int32_t last = hexed_run_last_floor(state);
    if (state->ending != HEXED_NONE) {
        return state->floor == last && hexed_entry_of(state, state->ending)->dealt;
    }
    return state->floor <= last && (level->tuning.camp || state->floor > 0);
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
    if (!read_run_names(loader, &record, known)) {
        return false;
    }
    for (; hero->relic_count < HEXED_RELIC_ROOM && hero->relics[hero->relic_count] != HEXED_NONE;
         hero->relic_count++) {
        if (!require(loader, !hexed_hero_has_relic(state, hero->relics[hero->relic_count]),
                     "relics")) {
            return false;
        }
    }
    while (hero->pack_count < HEXED_PACK_LIMIT && hero->pack[hero->pack_count] != HEXED_NONE) {
        hero->pack_count++;
    }
    for (size_t i = 0; i < COUNT_OF(known) && known[i] != HEXED_NONE; i++) {
        hexed_learn(state, known[i]);
    }
    return require(loader,
                   hero->weapon != HEXED_NONE && hexed_entry_of(state, hero->weapon)->weapon,
                   "weapon") &&
           require(loader, is_floor_of_run(state), "floor") &&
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
    const struct hexed_tuning *tuning = &loader->state->level->tuning;
    bool ok =
        read_kind(loader, record->kind, KIND(HEX), &hex->kind) &&
        require(loader, hero->hex_count < (tuning->hexes_stay ? HEXED_HEX_ROOM : tuning->hex_limit),
                "kind") &&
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
    if (!read_kind(loader, record->kind, KIND(ENEMY), &enemy->kind) ||
        !read_names(loader, record->mark, KIND(MARK), &enemy->mark, 1)) {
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
        !require(loader, enemy->phase < hexed_entry_of(state, enemy->kind)->phases, "phase") ||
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
        !read_names(loader, record->wares, KIND(ITEM) | KIND(RELIC), object->wares,
                    HEXED_WARE_LIMIT) ||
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

static bool are_hexes_possible(const struct hexed_state *state)
{
    const struct hexed_pending *pending = &state->pending;
    bool possible = (pending->kind == HEXED_CHOICE_HEX || hexed_hero_hex_room(state) == 0) &&
                    (!state->level->tuning.hexes_stay || state->hero.hex_count < HEXED_HEX_ROOM);
    for (int32_t i = 0; i < state->hero.hex_count; i++) {
        possible &= !hexed_is_among(pending->offers, HEXED_OFFER_SIZE, state->hero.hexes[i].kind);
    }
    return possible && pending->offers[0] != HEXED_NONE;
}

/* Routes and endings follow from the rest of the state, so they are listed again. */
static bool restore_choice(struct hexed_state *state)
{
    struct hexed_pending *pending = &state->pending;
    const bool at_end = state->floor == state->level->tuning.floors && state->ending == HEXED_NONE;
    if ((pending->ware != HEXED_NONE && pending->kind != HEXED_CHOICE_SWAP) ||
        (pending->gratis && pending->kind != HEXED_CHOICE_SMITH)) {
        return false;
    }
    switch (pending->kind) {
    case HEXED_CHOICE_SWAP:
        return hexed_choice_can_swap(state);
    case HEXED_CHOICE_HEX:
    case HEXED_CHOICE_SHED:
        return are_hexes_possible(state);
    case HEXED_CHOICE_RELIC:
        return pending->offers[0] != HEXED_NONE;
    case HEXED_CHOICE_ROUTE:
        hexed_clear_places(pending->offers, HEXED_OFFER_SIZE);
        return hexed_run_list_routes(state);
    case HEXED_CHOICE_ENDING:
        hexed_clear_places(pending->offers, HEXED_OFFER_SIZE);
        return at_end && hexed_run_list_endings(state) > 1;
    default:
        break;
    }
    const struct hexed_object *speaker = hexed_choice_speaker(state);
    const enum hexed_role role =
        speaker == NULL ? ROLE_PLAIN : hexed_definition(state, speaker->kind)->role;
    return pending->offers[0] == HEXED_NONE &&
           (pending->gratis || hexed_choice_of_role(role) == pending->kind);
}

static bool check_whole(const struct loader *loader)
{
    const struct hexed_state *state = loader->state;
    const struct point at = state->hero.at;
    const bool has_left = state->won || state->pending.kind == HEXED_CHOICE_ENDING;
    const bool standing =
        !hexed_is_barred(state, at, BAR_SOLID) && !hexed_terrain_at(state, at)->pit;
    return require(loader, has_left ? point_equal(at, state->exit) : standing, "hero") &&
           require(loader, !state->won || state->floor == hexed_run_last_floor(state), "won") &&
           require(loader, state->hero.health <= hexed_max_health(state), "health") &&
           require(loader, restore_choice(loader->state), "choice");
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
    struct hexed_state *state = hexed_state_create(level);
    struct turn turn = {.state = state, .sight_stale = true};
    if (!read_state(&(struct loader){state, NULL, error}, ini)) {
        hexed_state_release(state);
        free(state);
        return NULL;
    }
    hexed_look(&turn);
    hexed_settle_sight(&turn);
    return state;
}
