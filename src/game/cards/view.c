/* What front ends may read. */
#include "game/cards/level/kinds.h"
#include "game/cards/play/deal.h"
#include "game/cards/play/step.h"

static int32_t plain_chance(const struct game *game)
{
    const struct cards_level *level = game->level;
    if (cards_pattern_after(level, game->moves).kind != KIND_ANY) {
        return 0;
    }
    int32_t chance = CHANCE_CERTAIN;
    for (int32_t i = 0; i < level->extras.count; i++) {
        chance -= level->kinds[level->extras.items[i]].chance;
    }
    return chance;
}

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
        .deck_left = !cards_is_puzzle(level)
                         ? 0
                         : level->deck_count - (int32_t)lesser(game->moves, level->deck_count),
        .has_hero = level->has_hero,
        .has_extras = level->has_extras,
        .assisted = game->assisted,
        .hint = game->hint,
        .blade_wear = level->hero.blade_wear,
        .poison_effect = level->hero.poison_effect,
        .wraps = level->hero.wraps,
        .plain_chance = plain_chance(game),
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
    if (cards_is_puzzle(level) && skipped > 0) {
        const struct pattern pattern = cards_pattern_after(level, game->moves + skipped);
        *card = show(game, cards_make(level, pattern.kind, pattern.value));
        return true;
    }
    if (skipped != 0 || (!cards_is_puzzle(level) && !level->show_next)) {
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
    const int32_t kind = cards_kind_find(level, ini_span_of(id));
    return kind < 0 ? NULL : &level->kinds[kind].seen;
}

const struct cards_kind *cards_kind_used(const void *state, size_t index)
{
    const struct cards_level *level = ((const struct game *)state)->level;
    for (int32_t i = 0; i < level->kind_count; i++) {
        if (level->kinds[i].is_used && index-- == 0) {
            return &level->kinds[i].seen;
        }
    }
    return NULL;
}

const struct cards_kind *cards_kind_held(const void *state, const struct cards_kind *chest,
                                         size_t index)
{
    const struct cards_level *level = ((const struct game *)state)->level;
    const struct kind_list *held =
        &level->kinds[cards_kind_find(level, ini_span_of(chest->id))].contents;
    return index < (size_t)held->count ? &level->kinds[held->items[index]].seen : NULL;
}
