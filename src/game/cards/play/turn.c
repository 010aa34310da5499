#include "game/cards/play/turn.h"

#include "game/cards/level/keys.h"
#include "game/cards/play/vocabulary.h"

void cards_hide(const struct turn *turn, size_t mark)
{
    for (size_t i = mark; i < turn_mark(turn); i++) {
        turn->events->items[i].secret = true;
    }
}

static int64_t amount_of(const struct turn *turn, const struct occasion *occasion,
                         const struct trigger_term *term)
{
    if (term->quantity == TRIGGER_NONE) {
        return term->amount;
    }
    return lesser(cards_quantities[term->quantity].measure(turn, occasion), VALUE_LIMIT);
}

static bool holds(const struct turn *turn, const struct occasion *occasion,
                  const struct trigger *trigger)
{
    for (int32_t i = 0; i < trigger->condition_count; i++) {
        const struct trigger_term *term = &trigger->conditions[i];
        const struct condition_word *word = &cards_conditions[term->row];
        const int64_t amount =
            word->word.argument == TRIGGER_BARE ? word->word.kind : amount_of(turn, occasion, term);
        if (word->test(turn, occasion, amount) == term->negated) {
            return false;
        }
    }
    return true;
}

static void perform(struct turn *turn, struct occasion *occasion, const struct trigger *trigger)
{
    for (int32_t i = 0; i < trigger->effect_count; i++) {
        const struct trigger_term *term = &trigger->effects[i];
        const struct effect_word *word = &cards_effects[term->row];
        if (!kind_is_card(occasion->owner)) {
            occasion->here = turn->game->player;
        }
        const struct deed deed = {
            turn, occasion, amount_of(turn, occasion, term),
            term->target == TRIGGER_NONE ? 0 : cards_targets[term->target].find(turn, occasion),
            trigger->silent};
        if (deed.amount > 0 || word->word.argument == TRIGGER_BARE) {
            word->perform(&deed);
        }
    }
}

/* A trigger that comes to nothing is not reported. */
static void perform_aloud(struct turn *turn, struct occasion *occasion,
                          const struct trigger *trigger)
{
    const struct kind *owner = occasion->owner;
    const bool is_told = turn->events != NULL && trigger->moment != ON_ABILITY &&
                         !(trigger->moment == ON_TAKE && kind_is_card(owner));
    if (is_told) {
        events_add(turn->events, (struct game_event){CARDS_FIRED, occasion->id,
                                                     .to = game_point(turn->game, occasion->here),
                                                     .kind = owner->id,
                                                     .detail = cards_role_names[owner->seen.role]});
    }
    const size_t mark = turn_mark(turn);
    perform(turn, occasion, trigger);
    if (is_told && turn_mark(turn) == mark) {
        turn->events->count--;
    }
}

/* All of an owner's conditions are judged before any of its effects, which may move `counters`. */
static void fire(struct turn *turn, enum moment moment, int16_t *counters,
                 struct occasion *occasion)
{
    const struct kind *owner = occasion->owner;
    const struct trigger *triggers = owner->triggers.items;
    uint32_t due = 0;
    for (int32_t i = owner->first[moment]; i < owner->first[moment + 1]; i++) {
        const struct trigger *trigger = &triggers[i];
        due |= (uint32_t)(trigger->silent || trigger_count(trigger, holds(turn, occasion, trigger),
                                                           &counters[trigger->counter]))
               << i;
    }
    for (int32_t i = owner->first[moment]; i < owner->first[moment + 1]; i++) {
        if (triggers[i].silent) {
            perform(turn, occasion, &triggers[i]);
        } else if ((due >> i & 1U) != 0 && trigger_enter(&turn->chain)) {
            perform_aloud(turn, occasion, &triggers[i]);
            trigger_leave(&turn->chain);
        }
    }
}

void cards_fire_card(struct turn *turn, struct card *card, int32_t cell, enum moment moment)
{
    const struct kind *kind = game_kind(turn->game, *card);
    if (kind_hears(kind, moment)) {
        fire(turn, moment, card->counters,
             &(struct occasion){*card, cell, .owner = kind, .here = cell, .id = card->id});
    }
}

void cards_fire_owner(struct turn *turn, int32_t index, enum moment moment,
                      struct occasion occasion)
{
    struct owner *owner = &turn->game->parts.owners[index];
    occasion.owner = &turn->game->level->kinds[owner->kind];
    occasion.here = turn->game->player;
    occasion.id = CARDS_PLAYER_ID;
    fire(turn, moment, owner->counters, &occasion);
}

int32_t cards_find(const struct game *game, int32_t id, int32_t likely)
{
    for (int32_t i = 0; i < game_cells(game); i++) {
        const int32_t cell = (likely + i) % game_cells(game);
        if (game->cards[cell].id == id) {
            return cell;
        }
    }
    return NO_CELL;
}

void cards_fire_board(struct turn *turn, enum moment moment, const struct occasion *occasion)
{
    struct game *game = turn->game;
    struct {
        int32_t id;
        int32_t cell;
    } listeners[CELL_LIMIT];
    int32_t count = 0;
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        if (kind_hears(game_kind(game, game->cards[cell]), moment) && cell != turn->hole) {
            listeners[count].id = game->cards[cell].id;
            listeners[count++].cell = cell;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const int32_t cell = cards_find(game, listeners[i].id, listeners[i].cell);
        if (cell == NO_CELL ||
            (game->level->is_composed && turn_is_over(turn) && moment != ON_DYING)) {
            continue;
        }
        struct card *card = &game->cards[cell];
        struct occasion own = {*card, cell,    occasion->amount, game_kind(game, *card),
                               cell,  card->id};
        if (occasion->at != NO_CELL) {
            own.card = occasion->card;
            own.at = occasion->at;
        }
        fire(turn, moment, card->counters, &own);
    }
}

static void announce(struct turn *turn, enum moment moment, const struct occasion *occasion)
{
    const struct game *game = turn->game;
    const int32_t count = (game->parts.moments >> moment & 1U) != 0 ? game->parts.owner_count : 0;
    for (int32_t i = 0; i < count; i++) {
        if (kind_hears(&game->level->kinds[game->parts.owners[i].kind], moment) &&
            (game->health > 0) != (moment == ON_DYING)) {
            cards_fire_owner(turn, i, moment, *occasion);
        }
    }
    if (moment > ON_ARRIVE && (game->level->cards_moments >> moment & 1U) != 0) {
        cards_fire_board(turn, moment, occasion);
    }
}

void cards_announce_card(struct turn *turn, enum moment moment, struct card card, int32_t cell)
{
    if (turn->game->level->is_composed) {
        announce(turn, moment, &(struct occasion){card, cell});
    }
}

void cards_announce(struct turn *turn, enum moment moment, int64_t amount)
{
    if (turn->game->level->is_composed) {
        announce(turn, moment, &(struct occasion){.at = NO_CELL, .amount = amount});
    }
}

void cards_hold(struct game *game, int32_t kind)
{
    game->parts.owners[game->parts.owner_count++] = (struct owner){(uint16_t)kind};
    game->parts.moments |= game->level->kinds[kind].moments;
}
