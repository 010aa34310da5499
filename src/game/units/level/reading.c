#include "game/units/level/reading.h"

bool units_read_number(struct ini_span *rest, const char *what, int32_t low, int32_t high,
                       int32_t *number, struct game_error *error)
{
    struct ini_span word;
    int64_t value = 0;
    if (!ini_next_word(rest, &word)) {
        return game_fail(error, rest->at, "a number is missing here: %s", what);
    }
    if (!ini_integer(word, what, low, high, &value, error)) {
        return false;
    }
    *number = (int32_t)value;
    return true;
}

bool units_read_cell(struct ini_span *rest, const struct grid *grid, struct point *cell,
                     struct game_error *error)
{
    return units_read_number(rest, "x", 0, grid->width - 1, &cell->x, error) &&
           units_read_number(rest, "y", 0, grid->height - 1, &cell->y, error);
}

bool units_read_end(struct ini_span rest, struct game_error *error)
{
    struct ini_span word;
    return !ini_next_word(&rest, &word) ||
           game_fail(error, word.at, "'%.*s' is one word too many", INI_SPAN(word));
}

bool units_forbid_keys(const struct ini_section *section, const char *const *keys,
                       const char *other, struct game_error *error)
{
    for (; section != NULL && *keys != NULL; keys++) {
        const struct game_position at = ini_locate(section, *keys);
        if (at.line != section->at.line) {
            return game_fail(error, at, "'%s' has no effect in a level with [%s]", *keys, other);
        }
    }
    return true;
}

bool units_fail_impossible(struct game_position at, struct game_error *error)
{
    return game_fail(error, at, "no game of Units can come to this");
}
