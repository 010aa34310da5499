#include "game/hexed/content/scenery.h"

#include "game/format/span.h"
#include "game/utf8.h"
#include <stdlib.h>
#include <string.h>

enum { COLOUR_DIGITS = 6, HEXADECIMAL = 16 };

const struct hexed_scenery scenery_defaults = {HEXED_NO_COLOUR, HEXED_NO_COLOUR, HEXED_NO_COLOUR};

bool scenery_read_colour(struct ini_span value, int32_t *colour, struct game_error *error)
{
    if (value.text == NULL) {
        return true;
    }
    if (ini_span_is(value, "none")) {
        *colour = HEXED_NO_COLOUR;
        return true;
    }
    char digits[COLOUR_DIGITS + 1] = "";
    memcpy(digits, value.text, value.length == COLOUR_DIGITS ? COLOUR_DIGITS : 0);
    if (strspn(digits, "0123456789abcdefABCDEF") != COLOUR_DIGITS) {
        return game_fail(error, value.at,
                         "a colour is six hexadecimal digits with no #, such as ff8000, not '%.*s'",
                         INI_SPAN(value));
    }
    *colour = (int32_t)strtoul(digits, NULL, HEXADECIMAL);
    return true;
}

/* Reads at most `limit` characters. A key that was left out changes nothing. */
static bool read_characters(struct ini_span value, uint32_t *characters, int32_t limit,
                            int32_t *count, struct game_error *error)
{
    if (value.text == NULL) {
        return true;
    }
    *count = 0;
    characters[0] = 0;
    while (value.length > 0) {
        if (*count == limit) {
            return game_fail(error, value.at, "more characters than the limit of %d", limit);
        }
        value = span_after(value, utf8_decode(value.text, value.length, &characters[(*count)++]));
    }
    return true;
}

bool scenery_read(const struct scenery_keys *keys, struct hexed_scenery *scenery,
                  struct game_error *error)
{
    int32_t ignored = 0;
    return scenery_read_colour(keys->wall_colour, &scenery->wall_colour, error) &&
           scenery_read_colour(keys->ground_colour, &scenery->ground_colour, error) &&
           scenery_read_colour(keys->ambient, &scenery->ambient, error) &&
           read_characters(keys->wall_symbol, &scenery->wall_symbol, 1, &ignored, error) &&
           read_characters(keys->ground_symbol, &scenery->ground_symbol, 1, &ignored, error) &&
           read_characters(keys->wall_pattern, scenery->wall_pattern, HEXED_PATTERN_LIMIT,
                           &scenery->pattern_length, error);
}
