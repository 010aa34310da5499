#include "game/cards/save.h"

#include "game/cards/level/kinds.h"
#include "game/cards/play/deal.h"
#include "game/cards/play/step.h"
#include "game/cards/save_parts.h"
#include "game/format/table.h"
#include "game/memory.h"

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
    {"hint", SAVED(FIELD_CHOICE, game.hint), .choices = cards_way_names, .required = true},
    {0},
};

struct row {
    char kind[ID_SIZE];
    char prize[ID_SIZE];
    struct card card;
};

#define ROW(type, member) FIELD(type, struct row, member)

static const struct field row_fields[] = {
    {"kind", ROW(FIELD_TEXT, kind), .required = true},
    {"value", ROW(FIELD_NUMBER, card.value), 0, VALUE_LIMIT},
    {"id", ROW(FIELD_NUMBER, card.id), 0, INT32_MAX},
    {"fuse", ROW(FIELD_NUMBER, card.fuse), 0, FUSE_LIMIT},
    {"prize", ROW(FIELD_TEXT, prize)},
    {0},
};

static const struct row blank_row = {.prize = "-"};
static const struct table card_table = {
    "table",        row_fields, sizeof(struct row),
    CELL_LIMIT + 1, &blank_row, .old_columns = "kind value id fuse prize"};

void cards_save(const void *state, struct buffer *out)
{
    const struct game *game = state;
    struct saved saved = {*game};
    memcpy(saved.cause, game->level->kinds[game->cause].id, ID_SIZE);
    memcpy(saved.venom, game->level->kinds[game->venom].id, ID_SIZE);
    ini_write_section(out, "state", "");
    fields_write(out, state_fields, &saved, NULL);
    table_write(out, &card_table, NULL, 0);
    for (int32_t cell = 0; cell <= game_cells(game); cell++) {
        struct row row = blank_row;
        row.card = cell < game_cells(game) ? game->cards[cell] : game->next;
        memcpy(row.kind, game_kind(game, row.card)->id, ID_SIZE);
        if (row.card.prize != 0) {
            memcpy(row.prize, game->level->kinds[row.card.prize].id, ID_SIZE);
        }
        table_write_row(out, &card_table, &row);
    }
    if (game->level->is_composed) {
        cards_save_parts(game, out);
    }
}

/* The kind with this id, if the level can meet it, or -1. */
static int32_t find_used(const struct cards_level *level, const char *id)
{
    const int32_t kind = cards_kind_find(level, ini_span_of(id));
    return kind >= 0 && level->kinds[kind].is_used ? kind : -1;
}

/* The same for what did harm, which in a composed level need not be a card. */
static int32_t find_cause(const struct cards_level *level, const char *id)
{
    return level->is_composed ? cards_kind_find_any(level, id) : find_used(level, id);
}

static bool load_card(const struct cards_level *level, const struct row *row, struct card *card)
{
    const int32_t kind = find_used(level, row->kind);
    if (kind < 0) {
        return false;
    }
    const struct kind_list *contents = &level->kinds[kind].contents;
    const struct card largest = cards_make(level, kind, VALUE_LIMIT);
    *card = row->card;
    card->kind = largest.kind;
    for (int32_t i = 0; i < contents->count; i++) {
        if (strcmp(level->kinds[contents->items[i]].id, row->prize) == 0) {
            card->prize = contents->items[i];
        }
    }
    return card->value <= largest.value && (card->value > 0) == (largest.value > 0) &&
           card->fuse <= largest.fuse && (card->fuse > 0) == (largest.fuse > 0) &&
           (card->id == CARDS_PLAYER_ID) == (kind == KIND_PLAYER) &&
           (card->prize != 0) == (contents->count > 0);
}

static bool load_table(struct game *game, const struct ini *ini, struct game_error *error)
{
    const struct ini_section *section = ini_require(ini, "table", "", error);
    struct table_rows rows = {0};
    if (section == NULL || !table_read(ini, &card_table, &rows, error)) {
        return false;
    }
    const int32_t cells = game_cells(game);
    int32_t players = 0;
    bool ok = rows.count == (size_t)cells + 1 || cards_load_refuse(section->at, error);
    for (int32_t cell = 0; ok && cell <= cells; cell++) {
        struct card *card = cell < cells ? &game->cards[cell] : &game->next;
        ok = load_card(game->level, (const struct row *)rows.items + cell, card) ||
             cards_load_refuse(rows.at[cell], error);
        if (card->kind == KIND_PLAYER) {
            game->player = cell;
            players++;
        }
    }
    table_rows_free(&rows);
    return ok && ((players == 1 && game->player < cells) || cards_load_refuse(section->at, error));
}

static bool is_possible(const struct game *game)
{
    const struct cards_level *level = game->level;
    const bool has_gear = game->blade + game->shields + game->poison + game->coins > 0;
    const bool is_hinted = game->hint != DIRECTION_COUNT;
    const int64_t first_health = game->hero->health > 0 ? game->hero->health : level->health;
    if (game->cause < 0 || game->venom < 0 ||
        (game->max_health > 0 && game->health > game->max_health) ||
        (level->move_limit > 0 && game->moves > level->move_limit) ||
        (is_hinted && (!game->assisted || game_target(game, game->hint) < 0))) {
        return false;
    }
    return level->is_composed ||
           ((game->moves > 0 || (game->health == first_health && !has_gear && !game->escaped)) &&
            (!has_gear || level->has_extras) &&
            (game->poison == 0 || level->kinds[game->venom].seen.effect == CARDS_POISON));
}

void *cards_load(const void *level, const struct ini *ini, struct game_error *error)
{
    struct saved saved = {0};
    struct game *game = &saved.game;
    cards_prepare(game, level, NULL);
    const struct ini_section *state = ini_require(ini, "state", "", error);
    if (state == NULL || !fields_read(state, state_fields, &saved, error) ||
        !load_table(game, ini, error) ||
        (game->level->is_composed && !cards_load_parts(game, ini, error))) {
        return NULL;
    }
    game->cause = find_cause(level, saved.cause);
    game->venom = find_cause(level, saved.venom);
    if (!is_possible(game)) {
        cards_load_refuse(state->at, error);
        return NULL;
    }
    game->outcome = cards_judge(game);
    return memory_copy(game, 1, sizeof *game);
}
