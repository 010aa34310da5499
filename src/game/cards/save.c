#include "game/cards/save.h"

#include "game/cards/level/kinds.h"
#include "game/cards/play/deal.h"
#include "game/cards/play/step.h"
#include "game/memory.h"

static const char *const hint_names[] = {"up", "down", "left", "right", "none", NULL};

/* Kinds are saved by id. */
struct saved {
    struct game game;
    char cause[ID_SIZE];
    char venom[ID_SIZE];
};

#define SAVED(type, member) FIELD(type, struct saved, member)

static const struct field state_fields[] = {
    {"deal", SAVED(FIELD_BITS, game.deal), .required = true},
    {"moves", SAVED(FIELD_NUMBER, game.moves), 0, TOTAL_LIMIT, .required = true},
    {"health", SAVED(FIELD_NUMBER, game.health), -TOTAL_LIMIT, TOTAL_LIMIT, .required = true},
    {"blade", SAVED(FIELD_NUMBER, game.blade), 0, VALUE_LIMIT},
    {"shields", SAVED(FIELD_NUMBER, game.shields), 0, TOTAL_LIMIT},
    {"poison", SAVED(FIELD_NUMBER, game.poison), 0, TOTAL_LIMIT},
    {"coins", SAVED(FIELD_NUMBER, game.coins), 0, TOTAL_LIMIT},
    {"cause", SAVED(FIELD_TEXT, cause), .required = true},
    {"venom", SAVED(FIELD_TEXT, venom), .required = true},
    {"escaped", SAVED(FIELD_BOOL, game.escaped)},
    {"assisted", SAVED(FIELD_BOOL, game.assisted)},
    {"hint", SAVED(FIELD_CHOICE, game.hint), .choices = hint_names, .required = true},
    {0},
};

static void save_card(const struct game *game, struct card card, struct buffer *out)
{
    buffer_format(out, "%s %d %d %d %s\n", game_kind(game, card)->id, card.value, card.id,
                  card.fuse, card.prize == 0 ? "-" : game->level->kinds[card.prize].id);
}

void cards_save(const void *state, struct buffer *out)
{
    const struct game *game = state;
    struct saved saved = {*game};
    memcpy(saved.cause, game->level->kinds[game->cause].id, ID_SIZE);
    memcpy(saved.venom, game->level->kinds[game->venom].id, ID_SIZE);
    ini_write_section(out, "state", "");
    fields_write(out, state_fields, &saved, NULL);
    ini_write_section(out, "table", "");
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        save_card(game, game->cards[cell], out);
    }
    save_card(game, game->next, out);
}

/* The kind with this id, if the level can meet it, or -1. */
static int32_t find_used(const struct cards_level *level, struct ini_span id)
{
    const int32_t kind = cards_kind_find(level, id);
    return kind >= 0 && level->kinds[kind].is_used ? kind : -1;
}

/* The kind with this id, if a card can hold it, or -1. */
static int32_t find_prize(const struct cards_level *level, const struct kind *holder,
                          struct ini_span id)
{
    const int32_t prize = cards_kind_find(level, id);
    for (int32_t i = 0; i < holder->contents.count; i++) {
        if (holder->contents.items[i] == prize) {
            return prize;
        }
    }
    return holder->contents.count == 0 ? 0 : -1;
}

static bool impossible(struct game_position at, struct game_error *error)
{
    return game_fail(error, at, "no game of this level can come to this");
}

static bool load_card(const struct cards_level *level, struct ini_span line, struct card *card,
                      struct game_error *error)
{
    enum { KIND, VALUE, ID, FUSE, PRIZE, WORDS };
    const struct game_position at = line.at;
    struct ini_span words[WORDS + 1];
    size_t count = 0;
    while (count < COUNT_OF(words) && ini_next_word(&line, &words[count])) {
        count++;
    }
    const int32_t index = count == WORDS ? find_used(level, words[KIND]) : -1;
    if (index < 0) {
        return impossible(at, error);
    }
    const struct kind *kind = &level->kinds[index];
    const struct card largest = cards_make(level, index, VALUE_LIMIT);
    const int32_t prize = find_prize(level, kind, words[PRIZE]);
    int64_t value = 0;
    int64_t id = 0;
    int64_t fuse = 0;
    if (!ini_integer(words[VALUE], "value", largest.value > 0, largest.value, &value, error) ||
        !ini_integer(words[ID], "id", index != KIND_PLAYER, index == KIND_PLAYER ? 0 : INT32_MAX,
                     &id, error) ||
        !ini_integer(words[FUSE], "fuse", largest.fuse > 0, largest.fuse, &fuse, error)) {
        return false;
    }
    *card =
        (struct card){(int32_t)value, (int32_t)id, largest.kind, (uint16_t)prize, (int32_t)fuse};
    return prize >= 0 || impossible(at, error);
}

static bool load_table(struct game *game, const struct ini_section *table, struct game_error *error)
{
    const int32_t cells = game_cells(game);
    int32_t players = 0;
    if (table->line_count != (size_t)cells + 1) {
        return impossible(table->at, error);
    }
    for (int32_t cell = 0; cell < cells; cell++) {
        if (!load_card(game->level, table->lines[cell], &game->cards[cell], error)) {
            return false;
        }
        if (game->cards[cell].kind == KIND_PLAYER) {
            game->player = cell;
            players++;
        }
    }
    return load_card(game->level, table->lines[cells], &game->next, error) &&
           ((players == 1 && game->next.kind != KIND_PLAYER) || impossible(table->at, error));
}

static bool is_possible(const struct game *game)
{
    const struct cards_level *level = game->level;
    const bool has_gear = game->blade + game->shields + game->poison + game->coins > 0;
    const bool is_hinted = game->hint != DIRECTION_COUNT;
    return game->cause >= 0 && game->venom >= 0 &&
           (level->max_health == 0 || game->health <= level->max_health) &&
           (level->move_limit == 0 || game->moves <= level->move_limit) &&
           (game->moves > 0 || (game->health == level->health && !has_gear && !game->escaped)) &&
           (!has_gear || level->has_extras) &&
           (game->poison == 0 || level->kinds[game->venom].seen.effect == CARDS_POISON) &&
           (!is_hinted || (game->assisted && game_target(game, game->hint) >= 0));
}

void *cards_load(const void *level, const struct ini *ini, struct game_error *error)
{
    struct saved saved = {.game.level = level};
    struct game *game = &saved.game;
    const struct ini_section *state = ini_require(ini, "state", "", error);
    const struct ini_section *table = state == NULL ? NULL : ini_require(ini, "table", "", error);
    if (table == NULL || !fields_read(state, state_fields, &saved, error) ||
        !load_table(game, table, error)) {
        return NULL;
    }
    game->cause = find_used(level, ini_span_of(saved.cause));
    game->venom = find_used(level, ini_span_of(saved.venom));
    if (!is_possible(game)) {
        impossible(state->at, error);
        return NULL;
    }
    game->outcome = cards_judge(game);
    return memory_copy(game, 1, sizeof *game);
}
