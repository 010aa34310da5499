#include "game/cards/play/deal.h"

#include "game/cards/run/deck.h"

/* Dealt cards are numbered by the move, and made ones from above all of those. */
enum { ID_PERIOD = 1000000000, FIRST_MADE_ID = 1100000000 };

int64_t cards_points(const struct cards_level *level, int64_t moves)
{
    return lesser(lesser(moves, INT64_MAX / WRITTEN_LIMIT) * level->points_per_move, TOTAL_LIMIT);
}

int64_t cards_difficulty(const struct cards_level *level, int64_t moves)
{
    return level->start_level + cards_points(level, moves) / level->points_per_level;
}

int32_t cards_red_chance(const struct cards_level *level, int64_t difficulty)
{
    return (int32_t)lesser(lesser(difficulty, CHANCE_CERTAIN) * level->red_chance_per_level,
                           level->red_chance_max);
}

int32_t cards_spread(const struct cards_level *level, int64_t difficulty)
{
    return (int32_t)lesser(lesser(difficulty, VALUE_LIMIT) * level->value_per_level,
                           VALUE_LIMIT - WRITTEN_LIMIT);
}

struct pattern cards_pattern_after(const struct cards_level *level, int64_t moves)
{
    return moves < level->deck_count ? level->deck[moves] : level->refill;
}

struct card cards_make(const struct cards_level *level, int32_t kind, int32_t value)
{
    const struct kind *made = &level->kinds[kind];
    return (struct card){
        .kind = (uint16_t)kind,
        .value = kind_has_value(made) ? (int32_t)lesser(value, made->value_limit) : 0,
        .prize = made->contents.count > 0 ? made->contents.items[0] : 0,
        .fuse = (int16_t)(kind_hears(made, ON_FUSE) ? made->fuse : 0),
    };
}

int32_t cards_new_id(struct game *game)
{
    game->parts.made = (game->parts.made + 1) % ID_PERIOD;
    return (cards_is_adventure(game->level) ? 0 : FIRST_MADE_ID) + game->parts.made;
}

static int32_t draw_kind(struct game *game, int64_t difficulty)
{
    const struct cards_level *level = game->level;
    int32_t roll = level->extras.count > 0 ? random_below(&game->deal, CHANCE_CERTAIN) : 0;
    for (int32_t i = 0; i < level->extras.count; i++) {
        roll -= level->kinds[level->extras.items[i]].chance;
        if (roll < 0) {
            return level->extras.items[i];
        }
    }
    return random_chance(&game->deal, cards_red_chance(level, difficulty)) ? KIND_RED : KIND_GREEN;
}

static int32_t draw_value(struct game *game, const struct kind *kind, int64_t difficulty)
{
    const int64_t spread = (int64_t)cards_spread(game->level, difficulty) * kind->value_spread;
    return kind->value_base + random_between(&game->deal, 0, (int32_t)(spread / CHANCE_CERTAIN));
}

static struct card draw(struct game *game, struct pattern pattern, int64_t moves)
{
    const int64_t difficulty = cards_difficulty(game->level, moves);
    if (pattern.kind == KIND_ANY && cards_is_adventure(game->level)) {
        pattern = cards_deck_draw(game);
    } else if (pattern.kind == KIND_ANY) {
        pattern.kind = draw_kind(game, difficulty);
    }
    const struct kind *kind = &game->level->kinds[pattern.kind];
    if (pattern.value == 0 && kind_has_value(kind)) {
        pattern.value = draw_value(game, kind, difficulty);
    }
    struct card card = cards_make(game->level, pattern.kind, pattern.value);
    if (kind->contents.count > 0) {
        card.prize = kind->contents.items[random_below(&game->deal, kind->contents.count)];
    }
    return card;
}

void cards_draw_next(struct game *game)
{
    const bool is_adventure = cards_is_adventure(game->level);
    const struct pattern pattern =
        is_adventure ? cards_deck_schedule(game) : cards_pattern_after(game->level, game->moves);
    const bool is_unknown = game->blind && (!is_adventure || pattern.kind == KIND_ANY);
    game->next = is_unknown ? game->guess : draw(game, pattern, game->moves + 1);
    game->next.id =
        is_adventure ? cards_new_id(game) : CELL_LIMIT + 1 + (int32_t)(game->moves % ID_PERIOD);
}

void cards_draw_board(struct game *game)
{
    const struct cards_level *level = game->level;
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        if (level->board[cell].kind == KIND_PLAYER) {
            game->player = cell;
            game->cards[cell] = (struct card){0};
        } else {
            game->cards[cell] = draw(game, level->board[cell], 0);
            game->cards[cell].id = cards_is_adventure(level) ? cards_new_id(game) : cell + 1;
        }
    }
}
