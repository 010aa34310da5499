#include "game/cards/describe.h"

#include "game/cards/level/keys.h"
#include "game/cards/play/game.h"

static void describe_card(struct cards_card card, struct json *json)
{
    json_text(json, "kind", card.kind->id);
    json_number(json, "value", card.value);
    if (card.fuse > 0) {
        json_number(json, "fuse", card.fuse);
    }
    json_end_object(json);
}

static void describe_plans(const struct game *game, struct point cell, struct json *json)
{
    struct cards_intent intent;
    if (cards_threat(game, cell) > 0) {
        json_number(json, "threat", cards_threat(game, cell));
    }
    if (!cards_intent(game, cell, 0, &intent)) {
        return;
    }
    json_begin_array(json, "intents");
    for (size_t i = 0; cards_intent(game, cell, i, &intent); i++) {
        json_begin_object(json, NULL);
        json_text(json, "deed", intent.deed);
        json_number(json, "moves", intent.moves);
        json_end_object(json);
    }
    json_end_array(json);
}

static void describe_cards(const struct game *game, struct json *json)
{
    json_begin_array(json, "cards");
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        json_begin_object(json, NULL);
        json_number(json, "x", game_point(game, cell).x);
        json_number(json, "y", game_point(game, cell).y);
        if (game->level->is_composed) {
            describe_plans(game, game_point(game, cell), json);
        }
        describe_card(cards_at(game, game_point(game, cell)), json);
    }
    json_end_array(json);
    struct cards_card card;
    if (cards_upcoming(game, 0, &card)) {
        json_begin_object(json, "next");
        describe_card(card, json);
    }
}

static void describe_goal(const struct game *game, struct json *json)
{
    const struct cards_level *level = game->level;
    json_text(json, "goal", cards_goal_names[level->goal]);
    json_number(json, "goal_health", level->goal_health);
    json_number(json, "move_limit", level->move_limit);
    json_bool(json, "won", game->outcome == CARDS_WON);
    if (!level->is_puzzle) {
        return;
    }
    json_begin_array(json, "deck");
    struct cards_card card;
    for (int32_t i = 0; game->moves + i < level->deck_count && cards_upcoming(game, i, &card);
         i++) {
        json_begin_object(json, NULL);
        describe_card(card, json);
    }
    json_end_array(json);
    json_begin_object(json, "refill");
    cards_upcoming(game, DECK_LIMIT, &card); /* past the end of any deck */
    describe_card(card, json);
}

static void describe_choices(const struct game *game, struct json *json)
{
    static const char *const deeds[] = {"relic",   "card",   "health", "discard",
                                        "restock", "remove", "leave"};
    struct cards_option option;
    json_begin_array(json, "choices");
    for (int32_t number = 1; cards_option(game, number, &option); number++) {
        json_begin_object(json, NULL);
        json_number(json, "number", number);
        json_text(json, "deed", deeds[option.deed]);
        json_text(json, "kind", option.kind == NULL ? NULL : option.kind->id);
        json_number(json, "value", option.value);
        json_number(json, "price", option.price);
        json_bool(json, "sold", option.is_sold);
        json_end_object(json);
    }
    json_end_array(json);
}

static void describe_run(const struct game *game, const struct cards_view *view, struct json *json)
{
    struct cards_stack stack;
    json_bool(json, "won", view->outcome == CARDS_WON);
    json_text(json, "tier", view->tier == NULL ? NULL : view->tier->id);
    json_text(json, "phase", cards_phase_names[view->phase]);
    json_number(json, "act", view->act_number);
    json_number(json, "acts", view->act_count);
    json_number(json, "act_moves", view->act_moves);
    json_number(json, "shop_at", view->shop_at);
    json_number(json, "boss_at", view->boss_at);
    json_text(json, "boss", view->boss->id);
    json_number(json, "boss_health", view->boss_health);
    json_number(json, "fury", view->fury);
    json_begin_array(json, "deck");
    for (size_t i = 0; cards_stack(game, i, &stack); i++) {
        json_begin_object(json, NULL);
        json_number(json, "count", stack.count);
        json_number(json, "left", stack.left);
        json_bool(json, "of_act", stack.is_of_act);
        describe_card((struct cards_card){stack.kind, .value = stack.value}, json);
    }
    json_end_array(json);
    describe_choices(game, json);
}

static void describe_forecasts(const struct game *game, struct json *json)
{
    struct game_commands legal = {0};
    struct cards_forecast forecast;
    char text[COMMAND_TEXT_SIZE];
    cards_rules.list_legal(game, &legal);
    json_begin_array(json, "forecasts");
    for (size_t i = 0; i < legal.count; i++) {
        if (cards_forecast(game, &legal.items[i], &forecast)) {
            command_spell(cards_rules.verbs, &legal.items[i], text);
            json_begin_object(json, NULL);
            json_text(json, "command", text);
            json_number(json, "health", forecast.health);
            json_bool(json, "uncertain", forecast.is_uncertain);
            json_end_object(json);
        }
    }
    json_end_array(json);
    commands_free(&legal);
}

static void describe_parts(const struct game *game, const struct cards_view *view,
                           struct json *json)
{
    json_text(json, "hero", view->hero->id);
    json_number(json, "charge", view->charge);
    json_number(json, "charge_needed", view->hero->charge);
    json_bool(json, "doubling", view->is_doubling);
    json_begin_array(json, "relics");
    for (size_t i = 0; cards_relic(game, i) != NULL; i++) {
        json_text(json, NULL, cards_relic(game, i)->id);
    }
    json_end_array(json);
    if (view->has_advice) {
        char text[COMMAND_TEXT_SIZE];
        command_spell(cards_rules.verbs, &view->advice, text);
        json_text(json, "advice", text);
    }
    if (view->act_count > 0) {
        describe_run(game, view, json);
    }
    describe_forecasts(game, json);
}

void cards_describe(const void *state, struct json *json)
{
    const struct cards_view view = cards_view(state);
    json_number(json, "width", view.width);
    json_number(json, "height", view.height);
    json_number(json, "score", view.score);
    json_number(json, "difficulty", view.difficulty);
    json_number(json, "health", view.health);
    json_number(json, "moves", view.moves);
    json_bool(json, "assisted", view.assisted);
    if (view.max_health > 0) {
        json_number(json, "max_health", view.max_health);
    }
    if (view.has_extras) {
        json_number(json, "blade", view.blade);
        json_number(json, "shields", view.shields);
        json_number(json, "poison", view.poison);
        json_number(json, "coins", view.coins);
    }
    if (view.hint != DIRECTION_COUNT) {
        json_text(json, "hint", direction_names[view.hint]);
    }
    if (view.goal != CARDS_GOAL_NONE) {
        describe_goal(state, json);
    }
    if (((const struct game *)state)->level->is_composed) {
        describe_parts(state, &view, json);
    }
    describe_cards(state, json);
}
