#include "game/hexed/world/object.h"

#include "game/hexed/world/hero.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/report.h"

#include <string.h>

static void stock_shop(struct hexed_state *state, struct hexed_object *shop)
{
    enum { LEAST_TRIES = 20, TRIES_A_WARE = 5 };
    const struct hexed_definition *kind = hexed_definition(state, shop->kind);
    int32_t count = 0;
    if (kind->stock != HEXED_NONE) {
        shop->wares[count++] = (int16_t)kind->stock;
    }
    const int32_t wanted = count + kind->wares;
    const int32_t tries = hexed_clamp((int64_t)kind->wares * TRIES_A_WARE, LEAST_TRIES, INT32_MAX);
    for (int32_t try = 0; try < tries && count < wanted; try++) {
        const int32_t item = hexed_content_loot(state->level, state->floor + 1, &state->random);
        bool stocked = item == HEXED_NONE;
        for (int32_t i = 0; i < count; i++) {
            stocked |= shop->wares[i] == item;
        }
        if (!stocked) {
            shop->wares[count++] = (int16_t)item;
        }
    }
}

struct hexed_object *hexed_object_add(struct hexed_state *state, int32_t kind, struct point at)
{
    struct hexed_object *object = &state->objects[state->object_count++];
    *object = (struct hexed_object){.at = at, .kind = (int16_t)kind};
    for (size_t i = 0; i < HEXED_WARE_LIMIT; i++) {
        object->wares[i] = HEXED_NONE;
    }
    if (hexed_definition(state, kind)->role == ROLE_SHOP) {
        stock_shop(state, object);
    }
    hexed_map_mark_object(state, object);
    return object;
}

void hexed_object_remove(struct hexed_state *state, struct hexed_object *object)
{
    state->marks.cells[grid_index(&state->marks, object->at)] &= (uint8_t)~CELL_OBJECT;
    *object = state->objects[--state->object_count];
}

bool hexed_object_find_room(const struct hexed_state *state, struct point *cell)
{
    return state->object_count < state->object_room &&
           hexed_map_find_room(state, state->hero.at, CELL_OBJECT, cell);
}

static struct hexed_object *put_down(struct turn *turn, int32_t item)
{
    struct point cell;
    turn->spread_blocking = 0;
    if (!hexed_object_find_room(turn->state, &cell)) {
        return NULL;
    }
    hexed_report(turn, (struct game_event){HEXED_EVENT_DROPPED, .to = cell,
                                           .kind = hexed_definition(turn->state, item)->entry.id});
    return hexed_object_add(turn->state, item, cell);
}

static bool works_from_pack(const struct hexed_definition *item)
{
    return item->entry.passive || item->triggers.count > 0;
}

void hexed_pack_give(struct turn *turn, int32_t item, struct point from)
{
    struct hexed_hero *hero = &turn->state->hero;
    const struct hexed_entry *entry = &hexed_definition(turn->state, item)->entry;
    if (hero->pack_count == HEXED_PACK_LIMIT) {
        put_down(turn, item);
        return;
    }
    hero->pack[hero->pack_count++] = (int16_t)item;
    hexed_report(turn, (struct game_event){HEXED_EVENT_TOOK, .to = from, .kind = entry->id});
    if (works_from_pack(hexed_definition(turn->state, item))) {
        hexed_hero_refresh(turn);
    }
}

void hexed_pack_remove(struct turn *turn, int32_t slot)
{
    struct hexed_hero *hero = &turn->state->hero;
    const bool worked = works_from_pack(hexed_definition(turn->state, hero->pack[slot]));
    hero->pack_count--;
    memmove(&hero->pack[slot], &hero->pack[slot + 1],
            (size_t)(hero->pack_count - slot) * sizeof *hero->pack);
    if (worked) {
        hexed_hero_refresh(turn);
    }
}

void hexed_pack_drop(struct turn *turn, int32_t slot)
{
    struct hexed_object *object = put_down(turn, turn->state->hero.pack[slot]);
    if (object != NULL) {
        object->spent = true;
        hexed_pack_remove(turn, slot);
    }
}

bool hexed_object_is_live(const struct hexed_state *state, struct point cell)
{
    const struct hexed_object *object = hexed_object_at(state, cell);
    return object != NULL && !(object->spent && hexed_definition(state, object->kind)->once);
}

bool hexed_object_is_wanted(const struct hexed_state *state, struct point cell)
{
    const struct hexed_object *object = hexed_object_at(state, cell);
    if (object == NULL || object->spent) {
        return false;
    }
    const struct hexed_entry *entry = &hexed_definition(state, object->kind)->entry;
    return entry->kind == HEXED_KIND_ITEM ? state->hero.pack_count < HEXED_PACK_LIMIT
                                          : !entry->solid;
}
