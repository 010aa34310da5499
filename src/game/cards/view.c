/* What front ends may read. */
#include "game/cards/level/kinds.h"
#include "game/cards/play/deal.h"
#include "game/cards/play/sight.h"
#include "game/cards/play/step.h"
#include "game/cards/run/act.h"
#include "game/cards/run/deck.h"
#include "game/cards/run/lesson.h"

static int32_t plain_chance(const struct game *game)
{
    const struct cards_level *level = game->level;
    if (cards_pattern_after(level, game->moves).kind != KIND_ANY || cards_is_adventure(level)) {
        return 0;
    }
    int32_t chance = CHANCE_CERTAIN;
    for (int32_t i = 0; i < level->extras.count; i++) {
        chance -= level->kinds[level->extras.items[i]].chance;
    }
    return chance;
}

static void add_run(const struct game *game, struct cards_view *view)
{
    const struct cards_level *level = game->level;
    const struct run *run = &game->parts.run;
    const struct kind *act = game_act(game);
    const int32_t boss = run->boss_of[run->act];
    view->act_count = level->acts.count;
    view->act_number = run->act + 1;
    view->act = &act->seen;
    view->boss = &level->kinds[boss].seen;
    view->tier = run->tier > 0 ? &level->kinds[level->tiers.items[run->tier - 1]].seen : NULL;
    view->tier_number = run->tier;
    view->phase = run->phase;
    view->act_moves = run->act_moves;
    view->shop_at = level->merchant == KIND_PLAYER ? 0 : act->shop_at;
    view->boss_at = act->boss_at;
    view->boss_health = cards_make(level, boss, level->kinds[boss].value_base).value;
    view->fury = cards_deck_fury(game);
    view->bosses_beaten = cards_run_bosses(game);
    view->deck_size = run->deck_count;
    view->pile_size = cards_deck_pile(run);
    view->lesson = cards_run_lesson(game);
}

struct cards_view cards_view(const void *state)
{
    const struct game *game = state;
    const struct cards_level *level = game->level;
    const int64_t difficulty = cards_difficulty(level, game->moves);
    const int64_t earned = cards_points(level, game->moves) % level->points_per_level;
    struct cards_view view = {
        .width = level->width,
        .height = level->height,
        .player = game_point(game, game->player),
        .outcome = game->outcome,
        .moves = game->moves,
        .score = cards_score(game),
        .health = game->health,
        .max_health = game->max_health,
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
        .deck_left = !level->is_puzzle
                         ? 0
                         : level->deck_count - (int32_t)lesser(game->moves, level->deck_count),
        .has_hero = level->hero != KIND_PLAYER,
        .has_extras = level->has_extras,
        .assisted = game->assisted,
        .hint = game->hint,
        .blade_wear = game->hero->rules.blade_wear,
        .poison_effect = game->hero->rules.poison_effect,
        .wraps = game->hero->rules.wraps,
        .plain_chance = plain_chance(game),
        .is_puzzle = level->is_puzzle,
        .is_fresh = level->is_fresh,
        .hero = &game->hero->seen,
        .charge = game->parts.charge,
        .punch = level->punch,
        .boss_full = game->parts.run.boss_full,
        .is_doubling = game->parts.is_doubling,
        .has_advice = game->parts.has_advice,
        .advice = game->parts.advice,
        .killer = game->outcome == CARDS_DEAD ? &level->kinds[game->cause].seen : NULL,
    };
    if (cards_is_adventure(level)) {
        add_run(game, &view);
    }
    return view;
}

static const struct cards_kind *kind_at(const struct game *game, int32_t kind)
{
    return kind == KIND_PLAYER ? &game->hero->as_player : &game->level->kinds[kind].seen;
}

static struct cards_card show(const struct game *game, struct card card)
{
    const int64_t value = card.kind == KIND_PLAYER ? game->health : card.value;
    return (struct cards_card){kind_at(game, card.kind), card.id, value, card.fuse};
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
    if (level->is_puzzle && skipped > 0) {
        const struct pattern pattern = cards_pattern_after(level, game->moves + skipped);
        *card = show(game, cards_make(level, pattern.kind, pattern.value));
        return true;
    }
    if (skipped != 0 || (!level->is_puzzle && !level->show_next)) {
        return false;
    }
    *card = show(game, level->is_puzzle ? game->next : cards_next_as_dealt(game));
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
    const int32_t kind = cards_kind_find_any(level, id);
    return kind < 0 ? NULL : kind_at(state, kind);
}

const struct cards_kind *cards_kind_used(const void *state, size_t index)
{
    const struct cards_level *level = ((const struct game *)state)->level;
    for (int32_t i = 0; i < level->kind_count; i++) {
        if (level->kinds[i].is_used && index-- == 0) {
            return kind_at(state, i);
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

int32_t cards_threat(const void *state, struct point cell)
{
    const struct game *game = state;
    return game->parts.threats[cell.y * game->level->width + cell.x];
}

static const struct owner *find_relic(const struct game *game, size_t index)
{
    for (int32_t i = 0; i < game->parts.owner_count; i++) {
        const struct owner *owner = &game->parts.owners[i];
        if (game->level->kinds[owner->kind].seen.role == CARDS_ROLE_RELIC && index-- == 0) {
            return owner;
        }
    }
    return NULL;
}

const struct cards_kind *cards_relic(const void *state, size_t index)
{
    const struct owner *owner = find_relic(state, index);
    return owner == NULL ? NULL : kind_at(state, owner->kind);
}

int32_t cards_relic_count(const void *state, size_t index, int32_t *period)
{
    const struct game *game = state;
    const struct owner *owner = find_relic(game, index);
    *period = 0;
    for (size_t i = 0; owner != NULL && i < game->level->kinds[owner->kind].triggers.count; i++) {
        const struct trigger *trigger = &game->level->kinds[owner->kind].triggers.items[i];
        if (trigger->pace != TRIGGER_ALWAYS) {
            *period = trigger->period;
            return owner->counters[trigger->counter];
        }
    }
    return 0;
}

bool cards_stack(const void *state, size_t index, struct cards_stack *stack)
{
    return cards_deck_stack(state, index, stack) >= 0;
}

bool cards_brought(const struct level *level, const struct cards_kind *owner, size_t index,
                   struct cards_stack *stack)
{
    struct game game = {.level = level_data(level)};
    const int32_t found = cards_kind_find_role(game.level, owner->role, ini_span_of(owner->id));
    for (int32_t i = 0; found >= 0 && i < game.level->kinds[found].brought_count; i++) {
        cards_deck_add(&game.parts.run, game.level->kinds[found].brought[i],
                       owner->role == CARDS_ROLE_ACT);
    }
    return cards_stack(&game, index, stack);
}
