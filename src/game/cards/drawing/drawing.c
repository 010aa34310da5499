#include "game/cards/drawing/drawing.h"

#include "game/cards/drawing/glossary.h"
#include "game/cards/level/keys.h"
#include "game/cards/level/kinds.h"
#include "game/cards/level/layout.h"
#include "game/memory.h"

enum { BOARD, DECK };

static const struct sheet_kind sheets[] = {
    [BOARD] = {"board", GAME_TEXT("Board"), GAME_TEXT("Draw the board"), .blank = ".", .least = 2,
               .most = CARDS_SIDE_LIMIT, .has_words = true, .sets_size = true},
    [DECK] = {"deck", GAME_TEXT("Deck"), GAME_TEXT("Add a deck"), .blank = "", .most = DECK_LIMIT,
              .has_words = true},
    {0},
};

static const struct blank blanks[] = {
    {"puzzle", GAME_TEXT("New puzzle"), GAME_TEXT("Fixed cards and a door. The editor finds par.")},
    {"board", GAME_TEXT("New board"), GAME_TEXT("Cards dealt by chance, for a high score.")},
    {0},
};

static const char *const size_keys[] = {"width", "height", NULL};
static const struct idle_keys idle_keys[] = {{"cards", size_keys, "board"}, {0}};

static void add_kind(const struct cards_level *level, int32_t place, const char *group,
                     struct brushes *brushes)
{
    const struct kind *kind = &level->kinds[place];
    struct brush *brush = brushes_add(brushes, kind->id, cards_layout_word(level, place));
    brush->name = kind->seen.name;
    brush->description = kind->seen.description;
    brush->group = group;
    brush->thing = &kind->seen;
    brush->variant = kind->seen.effect == CARDS_BOMB ? kind->fuse : 0;
    /* A section for one of a later edition would begin a new one. A boss does not tell its own. */
    if (place != KIND_PLAYER && kind->is_dealt && kind->seen.role == CARDS_ROLE_CARD) {
        brush->section = cards_role_names[CARDS_ROLE_CARD];
    }
    if (place == KIND_PLAYER) {
        brush->is_unique = true;
        brush->variant = level->health;
    } else if (kind_has_value(kind)) {
        brush->highest = (int32_t)lesser(WRITTEN_LIMIT, kind->value_limit);
    }
}

static void add_basics(struct sheet_view sheet, int32_t door, struct brushes *brushes)
{
    const char *group = GAME_TEXT("Basics");
    const int32_t places[] = {KIND_RED, KIND_GREEN, KIND_STONE, KIND_BLANK, KIND_PLAYER, door};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (places[i] >= 0 && (places[i] != KIND_PLAYER || sheet.kind == &sheets[BOARD])) {
            add_kind(level_data(sheet.level), places[i], group, brushes);
        }
    }
    struct brush *any = brushes_add(brushes, "any", "?");
    any->name = GAME_TEXT("Any card");
    any->description = GAME_TEXT("Dealt by chance. A level that has one is no puzzle.");
    any->group = group;
}

/* The first edition's cards, which every puzzle is made of, come before the later ones. */
static void add_others(const struct cards_level *level, int32_t door, struct brushes *brushes)
{
    for (enum cards_role role = CARDS_ROLE_CARD; role <= CARDS_ROLE_BOSS; role++) {
        for (int32_t place = KIND_BUILT_IN; place < level->kind_count; place++) {
            if (place != door && level->kinds[place].seen.role == role) {
                add_kind(level, place,
                         role == CARDS_ROLE_BOSS ? GAME_TEXT("Bosses") : GAME_TEXT("More cards"),
                         brushes);
            }
        }
    }
}

static void list_brushes(struct sheet_view sheet, struct brushes *brushes)
{
    const struct cards_level *level = level_data(sheet.level);
    const int32_t door = cards_kind_find(level, ini_span_of("door"));
    add_basics(sheet, door, brushes);
    add_others(level, door, brushes);
    for (const char *const *minus = cards_other_minuses; *minus != NULL; minus++) {
        brushes_add(brushes, level->kinds[KIND_RED].id, *minus)->is_alias = true;
    }
}

static bool can_add(struct sheet_view sheet)
{
    return ini_find(sheet.ini, sheet.kind->kind, "") == NULL;
}

/* A new sheet starts as what the level already had without one, or from its base. */
static bool add(struct sheet_view sheet, struct document *document, struct buffer *name,
                struct game_error *error)
{
    (void)name;
    const struct cards_level *level = level_data(sheet.level);
    const bool is_deck = sheet.kind == &sheets[DECK];
    const int32_t count = is_deck ? level->deck_count : level->width * level->height;
    struct buffer text = {0};
    ini_write_section(&text, sheet.kind->kind, "");
    for (int32_t i = 0; i < count; i++) {
        const struct pattern card = is_deck ? level->deck[i] : level->board[i];
        buffer_add(&text, cards_layout_word(level, card.kind));
        buffer_format(&text, card.value > 0 ? "%d  " : "  ", card.value);
        buffer_add(&text, (i + 1) % level->width == 0 ? "\n" : "");
    }
    const bool ok = document_adopt(document, buffer_text(&text), error);
    buffer_free(&text);
    return ok;
}

static bool wishes_par(const struct ini *ini)
{
    struct game_error ignored;
    struct cards_level keys = cards_level_defaults;
    fields_read(ini_find(ini, "cards", ""), cards_level_fields, &keys, &ignored);
    return keys.is_fresh;
}

static bool can_be_won(const void *data)
{
    const struct cards_level *level = data;
    return level->goal != CARDS_GOAL_NONE || cards_is_adventure(level);
}

const struct game_drawing cards_drawing = {
    .sheets = sheets,
    .blanks = blanks,
    .glossaries = cards_glossaries,
    .list_brushes = list_brushes,
    .can_add = can_add,
    .add = add,
    .idle_keys = idle_keys,
    .answer_section = "cards",
    .wishes_par = wishes_par,
    .bot = "planner",
    .bot_stride = 8,
    .can_be_won = can_be_won,
};
