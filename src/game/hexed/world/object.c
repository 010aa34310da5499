#include "game/hexed/world/object.h"

#include "game/hexed/world/map.h"
#include "game/hexed/world/pack.h"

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

const struct game_refusal *hexed_object_check_room(const struct hexed_state *state)
{
    static const struct game_refusal no_room = {"no_room",
                                                GAME_TEXT("There is no room to put it down.")};
    struct point cell;
    return hexed_object_find_room(state, &cell) ? NULL : &no_room;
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
    return entry->kind == HEXED_KIND_ITEM ? hexed_pack_has_room(state, hexed_pile_of(object))
                                          : !entry->solid;
}
