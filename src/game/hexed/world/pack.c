#include "game/hexed/world/pack.h"

#include "game/hexed/world/hero.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/report.h"

#include <string.h>

static bool works_from_pack(const struct hexed_definition *item)
{
    return item->entry.passive || item->entry.triggers->count > 0;
}

bool hexed_pack_stacks(const struct hexed_state *state, int32_t item)
{
    const struct hexed_definition *definition = hexed_definition(state, item);
    /* By the first rules each thing has a slot to itself. */
    return !hexed_has_first_rules(state) && definition->entry.kind == HEXED_KIND_ITEM &&
           !definition->entry.weapon && !works_from_pack(definition);
}

/* The first slot that can take a pile, which is HEXED_PACK_LIMIT when none can. */
static int32_t slot_for(const struct hexed_state *state, struct pile pile)
{
    for (int32_t slot = 0; slot < state->hero.pack_count; slot++) {
        const struct pile held = hexed_pile_in(state, slot);
        if (held.item == pile.item && held.amount + pile.amount <= HEXED_STACK_LIMIT &&
            hexed_pack_stacks(state, pile.item)) {
            return slot;
        }
    }
    return state->hero.pack_count;
}

bool hexed_pack_has_room(const struct hexed_state *state, struct pile pile)
{
    return slot_for(state, pile) < HEXED_PACK_LIMIT;
}

bool hexed_pack_needs_swap(const struct hexed_state *state, struct pile pile)
{
    /* The first rules offer no swap. */
    return !hexed_has_first_rules(state) && !hexed_pack_has_room(state, pile);
}

static void stow(struct hexed_state *state, struct pile pile)
{
    struct hexed_hero *hero = &state->hero;
    const int32_t slot = slot_for(state, pile);
    if (slot < hero->pack_count) {
        hero->spares[slot] = (int16_t)(hero->spares[slot] + pile.amount);
    } else {
        hero->pack[slot] = (int16_t)pile.item;
        hero->spares[slot] = (int16_t)(pile.amount - 1);
        hero->pack_count++;
    }
}

static struct hexed_object *put_down(struct turn *turn, struct pile pile, struct point cell,
                                     const char *why)
{
    struct hexed_object *object = hexed_object_add(turn->state, pile.item, cell);
    object->spares = (int16_t)(pile.amount - 1);
    turn->spread_blocking = 0;
    hexed_report(turn, (struct game_event){HEXED_EVENT_DROPPED, .to = cell, .amount = pile.amount,
                                           .kind = hexed_entry_of(turn->state, pile.item)->id,
                                           .detail = why});
    return object;
}

/* The search for a free cell overwrites the paths that the turn has cached. */
static bool find_room(struct turn *turn, struct point *cell)
{
    turn->spread_blocking = 0;
    return hexed_object_find_room(turn->state, cell);
}

const struct hexed_object *hexed_pack_give(struct turn *turn, struct pile pile, struct point from)
{
    const struct hexed_definition *item = hexed_definition(turn->state, pile.item);
    struct point cell;
    if (!hexed_pack_has_room(turn->state, pile)) {
        return find_room(turn, &cell) ? put_down(turn, pile, cell, "full") : NULL;
    }
    stow(turn->state, pile);
    hexed_report(turn, (struct game_event){HEXED_EVENT_TOOK, .to = from, .amount = pile.amount,
                                           .kind = item->entry.id});
    if (works_from_pack(item)) {
        hexed_hero_refresh(turn);
    }
    return NULL;
}

static void empty_slot(struct turn *turn, int32_t slot)
{
    struct hexed_hero *hero = &turn->state->hero;
    const bool worked = works_from_pack(hexed_definition(turn->state, hero->pack[slot]));
    hero->pack_count--;
    const size_t later = (size_t)(hero->pack_count - slot);
    memmove(&hero->pack[slot], &hero->pack[slot + 1], later * sizeof *hero->pack);
    memmove(&hero->spares[slot], &hero->spares[slot + 1], later * sizeof *hero->spares);
    hero->spares[hero->pack_count] = 0;
    if (worked) {
        hexed_hero_refresh(turn);
    }
}

void hexed_pack_spend(struct turn *turn, int32_t slot)
{
    if (turn->state->hero.spares[slot] > 0) {
        turn->state->hero.spares[slot]--;
    } else {
        empty_slot(turn, slot);
    }
}

/* What the hero puts down is not picked up again by walking over it. */
static void drop_at(struct turn *turn, int32_t slot, struct point cell)
{
    put_down(turn, hexed_pile_in(turn->state, slot), cell, NULL)->spent = true;
    empty_slot(turn, slot);
}

void hexed_pack_drop(struct turn *turn, int32_t slot)
{
    struct point cell;
    if (find_room(turn, &cell)) {
        drop_at(turn, slot, cell);
    }
}

void hexed_pack_swap(struct turn *turn, int32_t slot, struct hexed_object *object)
{
    const struct pile pile = hexed_pile_of(object);
    const struct point cell = object->at;
    hexed_object_remove(turn->state, object);
    drop_at(turn, slot, cell);
    hexed_pack_give(turn, pile, cell);
}
