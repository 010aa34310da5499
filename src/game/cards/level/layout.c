#include "game/cards/level/layout.h"

#include "game/cards/level/keys.h"
#include "game/cards/level/kinds.h"

static const char *const signs[KIND_BUILT_IN] = {[KIND_PLAYER] = "@",
                                                 [KIND_GREEN] = "+",
                                                 [KIND_RED] = "-",
                                                 [KIND_BLANK] = ".",
                                                 [KIND_STONE] = "#"};
const char *const cards_other_minuses[] = {"−", "–", "—", NULL};

/* Cuts the digits off the end of a word. */
static struct ini_span cut_digits(struct ini_span *word)
{
    struct ini_span digits = {word->text + word->length, 0, word->at};
    while (word->length > 0 && digits.text[-1] >= '0' && digits.text[-1] <= '9') {
        word->length--;
        digits.text--;
        digits.length++;
    }
    return digits;
}

const char *cards_layout_word(const struct cards_level *level, int32_t kind)
{
    if (kind == KIND_ANY) {
        return "?";
    }
    return kind < KIND_BUILT_IN ? signs[kind] : level->kinds[kind].id;
}

static bool read_kind(const struct cards_level *level, struct ini_span word, struct ini_span name,
                      int32_t *kind, struct game_error *error)
{
    for (*kind = KIND_ANY; *kind < KIND_BUILT_IN; ++*kind) {
        if (ini_span_is(name, cards_layout_word(level, *kind))) {
            return true;
        }
    }
    for (const char *const *minus = cards_other_minuses; *minus != NULL; minus++) {
        if (ini_span_is(name, *minus)) {
            *kind = KIND_RED;
            return true;
        }
    }
    const char first = word.text[0];
    if ((first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z')) {
        return cards_kind_read(level, name, kind, error);
    }
    return game_fail(error, word.at,
                     "\"%.*s\" is not a card: write @, ?, +, -, +3, -2 or a name, with spaces "
                     "between cards",
                     INI_SPAN(word));
}

static bool is_fixed(const struct cards_level *level, struct pattern pattern)
{
    if (pattern.kind == KIND_ANY) {
        return false;
    }
    const struct kind *kind = &level->kinds[pattern.kind];
    return kind->seen.effect != CARDS_CHEST && (pattern.value > 0 || !kind_has_value(kind));
}

bool cards_layout_spell(const struct cards_level *level, struct pattern pattern, struct buffer *out)
{
    const struct kind *kind = &level->kinds[pattern.kind];
    buffer_add(out, cards_layout_word(level, pattern.kind));
    if (pattern.kind != KIND_PLAYER && kind_has_value(kind)) {
        buffer_format(out, "%d", pattern.value);
    }
    return pattern.kind == KIND_PLAYER || is_fixed(level, pattern);
}

static bool read_card(const struct cards_level *level, struct ini_span word,
                      struct pattern *pattern, struct game_error *error)
{
    struct ini_span name = word;
    const struct ini_span digits = cut_digits(&name);
    int64_t value = 0;
    if (!read_kind(level, word, name, &pattern->kind, error)) {
        return false;
    }
    if (digits.length > 0 &&
        (pattern->kind == KIND_ANY || !kind_has_value(&level->kinds[pattern->kind]))) {
        return game_fail(error, word.at, "\"%.*s\" has no number", INI_SPAN(name));
    }
    if (digits.length > 0 &&
        !ini_integer(digits, "value", 1,
                     lesser(WRITTEN_LIMIT, level->kinds[pattern->kind].value_limit), &value,
                     error)) {
        return false;
    }
    pattern->value = (int32_t)value;
    return true;
}

/* A level with a par claims to be a puzzle. Any other stops being one. */
static bool note_chance(struct cards_level *level, struct ini_span word, struct pattern pattern,
                        struct game_error *error)
{
    if (!level->is_puzzle || is_fixed(level, pattern)) {
        return true;
    }
    level->is_puzzle = false;
    return level->par == 0 ||
           game_fail(error, word.at, "a puzzle leaves nothing to chance, but \"%.*s\" does",
                     INI_SPAN(word));
}

static bool read_dealt_card(struct cards_level *level, struct ini_span word,
                            struct pattern *pattern, struct game_error *error)
{
    return read_card(level, word, pattern, error) && note_chance(level, word, *pattern, error) &&
           (pattern->kind != KIND_PLAYER ||
            game_fail(error, word.at, "the player cannot be dealt"));
}

/* A board as far as it has been read. */
struct drawing {
    int32_t width;
    int32_t count;
    bool has_player;
};

static bool read_row(struct cards_level *level, struct ini_span row, struct drawing *drawing,
                     struct game_error *error)
{
    const struct game_position start = row.at;
    int32_t width = 0;
    for (struct ini_span word; ini_next_word(&row, &word); width++) {
        if (width == CARDS_SIDE_LIMIT) {
            return game_fail(error, word.at, "a board is at most %d by %d cards", CARDS_SIDE_LIMIT,
                             CARDS_SIDE_LIMIT);
        }
        struct pattern *pattern = &level->board[drawing->count++];
        if (!read_card(level, word, pattern, error) ||
            (!level->is_fresh && !note_chance(level, word, *pattern, error))) {
            return false;
        }
        if (pattern->kind == KIND_PLAYER && drawing->has_player) {
            return game_fail(error, word.at, "a second player: a board has exactly one @");
        }
        drawing->has_player = drawing->has_player || pattern->kind == KIND_PLAYER;
    }
    if (drawing->width > 0 && width != drawing->width) {
        return game_fail(error, start, "cards in this row: %d; in the rows above: %d", width,
                         drawing->width);
    }
    drawing->width = width;
    return true;
}

static bool read_board(struct cards_level *level, const struct ini_section *section,
                       struct game_error *error)
{
    struct drawing drawing = {0};
    for (size_t y = 0; y < section->line_count; y++) {
        if (y == CARDS_SIDE_LIMIT) {
            return game_fail(error, section->lines[y].at, "a board is at most %d by %d cards",
                             CARDS_SIDE_LIMIT, CARDS_SIDE_LIMIT);
        }
        if (!read_row(level, section->lines[y], &drawing, error)) {
            return false;
        }
    }
    const int32_t height = (int32_t)section->line_count;
    if (drawing.width < 2 || height < 2) {
        return game_fail(error, section->at, "a board is at least 2 by 2 cards");
    }
    if ((level->width > 0 && level->width != drawing.width) ||
        (level->height > 0 && level->height != height)) {
        return game_fail(error, section->at, "this board is %d by %d, unlike width and height",
                         drawing.width, height);
    }
    level->width = drawing.width;
    level->height = height;
    return drawing.has_player || game_fail(error, section->at, "the board has no player: add an @");
}

static void fill_board(struct cards_level *level)
{
    level->width = level->width > 0 ? level->width : DEFAULT_SIDE;
    level->height = level->height > 0 ? level->height : DEFAULT_SIDE;
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        level->board[cell].kind = KIND_ANY;
    }
    level->board[level->height / 2 * level->width + level->width / 2].kind = KIND_PLAYER;
}

static bool read_deck(struct cards_level *level, const struct ini_section *section,
                      struct game_error *error)
{
    for (size_t i = 0; section != NULL && i < section->line_count; i++) {
        struct ini_span row = section->lines[i];
        for (struct ini_span word; ini_next_word(&row, &word);) {
            if (level->deck_count == DECK_LIMIT) {
                return game_fail(error, word.at, "a deck is at most %d cards", DECK_LIMIT);
            }
            if (!read_dealt_card(level, word, &level->deck[level->deck_count++], error)) {
                return false;
            }
        }
    }
    return true;
}

bool cards_layout_read(struct cards_level *level, const struct ini *ini, struct game_error *error)
{
    const struct ini_section *board = ini_find(ini, "board", "");
    level->is_puzzle = level->goal != CARDS_GOAL_NONE && level->goal != CARDS_GOAL_SURVIVE &&
                       (board != NULL || level->par > 0);
    if (board == NULL && level->is_puzzle && !level->is_fresh) {
        return game_fail(error, ini_locate(ini_find(ini, "cards", ""), "goal"),
                         "a puzzle needs a [board]");
    }
    if (board == NULL) {
        fill_board(level);
    } else if (!read_board(level, board, error)) {
        return false;
    }
    if (level->refill_text.text != NULL && level->refill_text.length == 0) {
        return game_fail(error, level->refill_text.at,
                         "refill needs a card; here # starts a comment, so write \"stone\"");
    }
    if (!read_deck(level, ini_find(ini, "deck", ""), error)) {
        return false;
    }
    level->refill.kind = level->is_puzzle ? KIND_BLANK : KIND_ANY;
    return level->refill_text.text == NULL ||
           read_dealt_card(level, level->refill_text, &level->refill, error);
}
