/* What front ends may read: the view in C, and the state in JSON. */
#include "game/cards/game.h"

struct cards_view cards_view(const void *state)
{
    const struct game *game = state;
    const struct cards_level *level = game->level;
    const int64_t difficulty = cards_difficulty(level, game->moves);
    const int64_t earned = cards_points(level, game->moves) % level->points_per_level;
    return (struct cards_view){
        .width = level->width,
        .height = level->height,
        .player = game_point(game, game->player),
        .outcome = game->outcome,
        .moves = game->moves,
        .score = cards_score(game),
        .health = game->health,
        .max_health = level->max_health,
        .blade = game->blade,
        .shields = game->shields,
        .poison = game->poison,
        .coins = game->coins,
        .difficulty = difficulty,
        .points_per_level = level->points_per_level,
        .points_to_go = level->points_per_level - (int32_t)earned,
        .red_chance = cards_red_chance(level, difficulty),
        .lowest_value = level->value_base,
        .highest_value = level->value_base + cards_spread(level, difficulty),
        .goal = level->goal,
        .goal_health = level->goal_health,
        .move_limit = level->move_limit,
        .deck_left = level->goal == CARDS_GOAL_NONE
                         ? 0
                         : level->deck_count - (int32_t)lesser(game->moves, level->deck_count),
        .has_hero = level->has_hero,
        .has_extras = level->used >= kind_bit(KIND_BUILT_IN),
        .assisted = game->assisted,
        .hint = game->hint,
    };
}

static struct cards_card show(const struct game *game, struct card card)
{
    const int64_t value = card.kind == KIND_PLAYER ? game->health : card.value;
    return (struct cards_card){&game_kind(game, card)->seen, card.id, value, card.fuse};
}

struct cards_card cards_at(const void *state, struct point cell)
{
    const struct game *game = state;
    return show(game, game->cards[cell.y * game->level->width + cell.x]);
}

bool cards_upcoming(const void *state, int32_t skipped, struct cards_card *card)
{
    const struct game *game = state;
    const struct cards_level *level = game->level;
    if (level->goal != CARDS_GOAL_NONE && skipped > 0) {
        const struct pattern pattern = cards_pattern_after(level, game->moves + skipped);
        *card = show(game, cards_make(level, pattern.kind, pattern.value));
        return true;
    }
    if (skipped != 0 || (level->goal == CARDS_GOAL_NONE && !level->show_next)) {
        return false;
    }
    *card = show(game, game->next);
    return true;
}

bool cards_destination(const void *state, enum direction direction, struct point *cell)
{
    const int32_t target = game_target(state, direction);
    if (target >= 0) {
        *cell = game_point(state, target);
    }
    return target >= 0;
}

const struct cards_kind *cards_kind_named(const void *state, const char *id)
{
    const struct cards_level *level = ((const struct game *)state)->level;
    for (int32_t i = 0; i < level->kind_count; i++) {
        if (strcmp(level->kinds[i].id, id) == 0) {
            return &level->kinds[i].seen;
        }
    }
    return NULL;
}

const struct cards_kind *cards_kind_used(const void *state, size_t index)
{
    const struct cards_level *level = ((const struct game *)state)->level;
    for (int32_t i = 0; i < level->kind_count; i++) {
        if ((level->used & kind_bit(i)) != 0 && index-- == 0) {
            return &level->kinds[i].seen;
        }
    }
    return NULL;
}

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
        describe_card(show(game, game->cards[cell]), json);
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
    describe_card(show(game, cards_make(level, level->refill.kind, level->refill.value)), json);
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
