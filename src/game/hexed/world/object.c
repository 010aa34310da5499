#include "game/hexed/world/object.h"

#include "game/hexed/world/draw.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/report.h"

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
        if (item != HEXED_NONE && !hexed_is_among(shop->wares, count, item)) {
            shop->wares[count++] = (int16_t)item;
        }
    }
    for (int32_t i = 0; i < kind->relics && count < HEXED_WARE_LIMIT; i++) {
        shop->wares[count] = (int16_t)hexed_draw_relic(state);
        count += shop->wares[count] != HEXED_NONE;
    }
}

/* The last hero's corpse holds its keepsake, any other cache a relic, or failing that an item. */
static void fill_cache(struct hexed_state *state, struct hexed_object *cache)
{
    const bool kept = cache->kind == state->level->tuning.corpse && state->keepsake != HEXED_NONE &&
                      !hexed_hero_has_relic(state, state->keepsake);
    int32_t prize = kept ? state->keepsake : hexed_draw_relic(state);
    if (prize == HEXED_NONE) {
        prize = hexed_content_loot(state->level, state->floor, &state->random);
    }
    cache->wares[0] = (int16_t)prize;
    cache->left = (int16_t)hexed_definition(state, cache->kind)->lasts;
}

struct hexed_object *hexed_object_add(struct hexed_state *state, int32_t kind, struct point at)
{
    struct hexed_object *object = &state->objects[state->object_count++];
    *object = (struct hexed_object){.at = at, .kind = (int16_t)kind};
    hexed_clear_places(object->wares, HEXED_WARE_LIMIT);
    if (hexed_definition(state, kind)->role == ROLE_SHOP) {
        stock_shop(state, object);
    } else if (hexed_definition(state, kind)->role == ROLE_CACHE) {
        fill_cache(state, object);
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

static bool is_remarking(const struct hexed_state *state, const struct hexed_object *object)
{
    const char *const *remarks = hexed_definition(state, object->kind)->remarks;
    return object->talks == 1 && remarks != NULL && remarks[state->last_run][0] != '\0';
}

const char *hexed_object_speech(const struct hexed_state *state, const struct hexed_object *object)
{
    const struct hexed_definition *kind = hexed_definition(state, object->kind);
    const int32_t lines = kind->line_count;
    if (is_remarking(state, object)) {
        return kind->remarks[state->last_run];
    }
    return lines > 0 ? kind->lines[(object->line + lines - 1) % lines] : "";
}

void hexed_object_speak(struct turn *turn, struct hexed_object *object)
{
    const struct hexed_definition *kind = hexed_definition(turn->state, object->kind);
    object->talks = (int16_t)hexed_clamp(object->talks + 1, 0, 2);
    if (kind->line_count > 0 && !is_remarking(turn->state, object)) {
        object->line = (int16_t)((object->line + 1) % kind->line_count);
    }
    const char *speech = hexed_object_speech(turn->state, object);
    if (speech[0] != '\0') {
        hexed_report(turn, (struct game_event){HEXED_EVENT_SAID, .to = object->at,
                                               .kind = kind->entry.id, .detail = speech});
        turn->noticed = true;
    }
}

void hexed_object_age(struct turn *turn)
{
    const struct hexed_state *state = turn->state;
    for (int32_t i = 0; i < state->object_count; i++) {
        struct hexed_object *vault = &state->objects[i];
        if (vault->left == 0) {
            continue;
        }
        const bool watched =
            hexed_cell_is(state, vault->at, CELL_VISIBLE) && hexed_was_seen(state, vault->at);
        if (watched || vault->left < hexed_definition(state, vault->kind)->lasts) {
            vault->left = (int16_t)hexed_clamp(vault->left - turn->price, 0, HEXED_NUMBER_LIMIT);
        }
        if (vault->left == 0) {
            vault->spent = true;
            turn->noticed = true;
            hexed_report(turn, (struct game_event){HEXED_EVENT_SEALED, .to = vault->at,
                                                   .kind = hexed_entry_of(state, vault->kind)->id});
        }
    }
}
