#include "game/cards/play/sight.h"

#include "game/cards/play/deal.h"
#include "game/cards/play/step.h"
#include "game/cards/play/vocabulary.h"

void cards_blindfold(struct game *game, struct card guess, int32_t prize)
{
    game->blind = !game->level->is_puzzle;
    game->guess = guess;
    if (game->blind && !game->level->show_next) {
        guess.id = game->next.id;
        game->next = guess;
    }
    for (int32_t cell = 0; cell <= game_cells(game); cell++) {
        struct card *card = cell < game_cells(game) ? &game->cards[cell] : &game->next;
        card->prize = card->prize == KIND_PLAYER ? card->prize : (uint16_t)prize;
    }
}

struct card cards_guess(const struct cards_level *level, int32_t health)
{
    if (health == 0) {
        return cards_make(level, KIND_BLANK, 0);
    }
    return health > 0 ? cards_make(level, KIND_GREEN, health)
                      : cards_make(level, KIND_RED, -health);
}

static bool can_act_on_deal(const struct game *game)
{
    const uint32_t moments = game->level->cards_moments | game->parts.moments;
    return (moments & (1U << ON_ARRIVE | 1U << ON_DEAL)) != 0;
}

/* False when no move deals the next card and lets the game go on. */
static bool follow_deal(const struct game *seen, struct card *dealt)
{
    bool is_found = false;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct game after;
        const int32_t cell = cards_try(seen, way, &after) && after.outcome == CARDS_PLAYING
                                 ? cards_find(&after, seen->next.id, seen->player)
                                 : NO_CELL;
        if (cell == NO_CELL) {
            continue;
        }
        if (is_found && after.cards[cell].kind != dealt->kind) {
            *dealt = seen->next;
            break;
        }
        *dealt = after.cards[cell];
        is_found = true;
    }
    return is_found;
}

struct card cards_next_as_dealt(const struct game *game)
{
    if (!can_act_on_deal(game) || game->parts.run.phase != CARDS_ON_BOARD) {
        return game->next;
    }
    struct game seen = *game;
    struct card dealt = game->next;
    cards_blindfold(&seen, cards_make(game->level, KIND_BLANK, 0), KIND_BLANK);
    if (!follow_deal(&seen, &dealt)) {
        /* Every step is fatal now, but an ability or a strike may yet open one. */
        seen.health = seen.max_health = VALUE_LIMIT;
        follow_deal(&seen, &dealt);
    }
    return dealt.kind == game->next.kind ? game->next : dealt;
}

/* Whether a card that is dealt unseen could act at once, or undo a goal that seems to be met. */
static bool can_deal_surprise(const struct game *game)
{
    const struct cards_level *level = game->level;
    const bool is_of_board = level->goal == CARDS_GOAL_CLEAR || level->goal == CARDS_GOAL_COINS;
    return game->blind && !level->show_next &&
           (can_act_on_deal(game) || (is_of_board && game->outcome == CARDS_WON));
}

static void read_events(const struct game *game, const struct game_events *events,
                        struct cards_forecast *forecast)
{
    for (const struct game_event *event = events->items; event < events->items + events->count;
         event++) {
        forecast->is_uncertain |=
            event->type == CARDS_OPENED || (event->type == CARDS_DEALT && can_deal_surprise(game));
        if (event->type == CARDS_HIT &&
            cards_kind_named(game, event->kind)->role == CARDS_ROLE_BOSS) {
            forecast->boss_harm = (int32_t)lesser(forecast->boss_harm + event->amount, VALUE_LIMIT);
        }
    }
}

bool cards_forecast(const void *state, const struct game_command *command,
                    struct cards_forecast *forecast)
{
    struct game game = *(const struct game *)state;
    const enum direction way = (enum direction)(command->count > 0 ? command->arguments[0] : 0);
    const bool is_move = command->verb == CARDS_MOVE;
    if (game.outcome != CARDS_PLAYING || game.parts.run.phase != CARDS_ON_BOARD ||
        command_check(cards_rules.verbs, command) != NULL ||
        !(is_move || (command->verb == CARDS_USE && cards_is_ready(&game) &&
                      (command->count > 0) == game.hero->seen.is_aimed))) {
        return false;
    }
    struct game_events events = {0};
    cards_blindfold(&game, cards_make(game.level, KIND_BLANK, 0), KIND_BLANK);
    const bool is_accepted = (is_move ? cards_step : cards_use)(&game, way, &events);
    const bool goes_on = game.outcome == CARDS_WON && game_has_next_act(&game);
    *forecast = (struct cards_forecast){goes_on ? CARDS_PLAYING : game.outcome,
                                        game.health,
                                        game.blade,
                                        game.shields,
                                        goes_on ? 0 : game.poison,
                                        game.coins};
    if (events.count > 0) {
        read_events(&game, &events, forecast);
    }
    events_free(&events);
    return is_accepted;
}

/* The first effect of a trigger that has words for what it does. */
static const char *deed_of(const struct trigger *trigger)
{
    for (int32_t i = 0; i < trigger->effect_count; i++) {
        if (cards_effects[trigger->effects[i].row].word.sentence != NULL) {
            return cards_effects[trigger->effects[i].row].word.sentence;
        }
    }
    return GAME_TEXT("acts");
}

/* Only what is sure is announced: triggers of `on_turn` that count moves and have no condition. */
bool cards_intent(const void *state, struct point cell, size_t index, struct cards_intent *intent)
{
    const struct game *game = state;
    const struct card card = game->cards[cell.y * game->level->width + cell.x];
    const struct kind *kind = game_kind(game, card);
    struct cards_intent found[COUNTER_LIMIT];
    size_t count = 0;
    for (int32_t i = kind->first[ON_TURN]; i < kind->first[ON_TURN + 1]; i++) {
        const struct trigger *trigger = &kind->triggers.items[i];
        if (trigger->pace != TRIGGER_EVERY || trigger->condition_count > 0) {
            continue;
        }
        const int32_t moves = trigger->period - card.counters[trigger->counter];
        size_t place = count++;
        for (; place > 0 && found[place - 1].moves > moves; place--) {
            found[place] = found[place - 1];
        }
        found[place] = (struct cards_intent){moves, deed_of(trigger)};
    }
    if (index < count) {
        *intent = found[index];
    }
    return index < count;
}
