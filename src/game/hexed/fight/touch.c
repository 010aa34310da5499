#include "game/hexed/fight/touch.h"

#include "game/hexed/fight/trigger.h"
#include "game/hexed/world/choice.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/object.h"
#include "game/hexed/world/pack.h"
#include "game/hexed/world/report.h"
#include "game/hexed/world/shape.h"

static void take(struct turn *turn, struct hexed_object *object)
{
    const struct pile pile = hexed_pile_of(object);
    const struct point cell = object->at;
    if (hexed_pack_needs_swap(turn->state, pile)) {
        hexed_choice_open(turn, HEXED_CHOICE_SWAP, cell);
    } else {
        hexed_object_remove(turn->state, object);
        hexed_pack_give(turn, pile, cell);
    }
}

void hexed_touch(struct turn *turn, struct point cell)
{
    struct hexed_state *state = turn->state;
    struct hexed_object *object = hexed_object_at(state, cell);
    const struct hexed_definition *kind = hexed_definition(state, object->kind);
    if (kind->entry.kind == HEXED_KIND_ITEM) {
        take(turn, object);
        return;
    }
    hexed_object_speak(turn, object);
    /* Once it has been reached, a vault stays open. */
    object->left = 0;
    if (kind->role != ROLE_PLAIN) {
        hexed_choice_open(turn, hexed_choice_of_role(kind->role), cell);
        return;
    }
    object->spent = kind->once || !kind->entry.solid;
    if (kind->once && !kind->entry.solid) {
        hexed_object_remove(state, object);
    } else if (kind->effect_count > 0) {
        hexed_report(turn,
                     (struct game_event){HEXED_EVENT_USED, .to = cell, .kind = kind->entry.id});
    }
    hexed_react(turn, &(struct blow){kind, kind, NULL, state->hero.at, cell});
    hexed_hero_achieve(turn, kind->deed, 1);
}

void hexed_touch_underfoot(struct turn *turn)
{
    const struct hexed_state *state = turn->state;
    const struct hexed_object *object = hexed_object_at(state, state->hero.at);
    if (object != NULL &&
        (hexed_object_is_wanted(state, object->at) ||
         hexed_definition(state, object->kind)->entry.kind == HEXED_KIND_OBJECT)) {
        hexed_touch(turn, object->at);
    }
}
