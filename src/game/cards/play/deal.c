#include "game/cards/play/deal.h"

enum { ID_PERIOD = 1000000000 };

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
        .fuse = made->seen.effect == CARDS_BOMB ? made->fuse : 0,
    };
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
    if (pattern.kind == KIND_ANY) {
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
    if (game->blind) {
        game->next = game->guess;
        return;
    }
    game->next = draw(game, cards_pattern_after(game->level, game->moves), game->moves + 1);
    game->next.id = CELL_LIMIT + 1 + (int32_t)(game->moves % ID_PERIOD);
}

void cards_draw_board(struct game *game)
{
    const struct cards_level *level = game->level;
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        if (level->board[cell].kind == KIND_PLAYER) {
            game->player = cell;
        } else {
            game->cards[cell] = draw(game, level->board[cell], 0);
            game->cards[cell].id = cell + 1;
        }
    }
}
