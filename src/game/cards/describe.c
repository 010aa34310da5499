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

static void describe_cards(const struct game *game, struct json *json)
{
    json_begin_array(json, "cards");
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        json_begin_object(json, NULL);
        json_number(json, "x", game_point(game, cell).x);
        json_number(json, "y", game_point(game, cell).y);
        describe_card(cards_at(game, game_point(game, cell)), json);
    }
    json_end_array(json);
    struct cards_card card;
    if (cards_upcoming(game, 0, &card)) {
        json_begin_object(json, "next");
        describe_card(card, json);
    }
}

static void describe_puzzle(const struct game *game, struct json *json)
{
    const struct cards_level *level = game->level;
    json_text(json, "goal", cards_goal_names[level->goal]);
    json_number(json, "goal_health", level->goal_health);
    json_number(json, "move_limit", level->move_limit);
    json_bool(json, "won", game->outcome == CARDS_WON);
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
        describe_puzzle(state, json);
    }
    describe_cards(state, json);
}
