#include "game/format/pixels.h"

#include "game/format/span.h"

#include <string.h>

static bool read_row(struct ini_span row, int32_t side, struct pixels *pixels,
                     struct game_error *error)
{
    for (size_t i = 0; i < row.length; i++) {
        if (strchr(PIXELS_LETTERS, row.text[i]) == NULL) {
            struct ini_span rest = span_after(row, i);
            struct ini_span letter;
            ini_next_glyph(&rest, &letter);
            return game_fail(error, letter.at, "'%.*s' is not a pixel; the pixels are: %s",
                             INI_SPAN(letter), PIXELS_LETTERS);
        }
    }
    if (row.length > (size_t)side || pixels->height == side) {
        return game_fail(error, row.at, "this picture is larger than the limit of %dx%d", side,
                         side);
    }
    if (pixels->height > 0 && row.length != (size_t)pixels->width) {
        return game_fail(error, row.at, "this row's length is %d, but the first row's is %d",
                         (int)row.length, pixels->width);
    }
    pixels->width = (int32_t)row.length;
    memcpy(pixels->letters[pixels->height++], row.text, row.length);
    return true;
}

bool pixels_read(struct ini_span text, int32_t side, struct pixels *pixels,
                 struct game_error *error)
{
    pixels->width = 0;
    pixels->height = 0;
    if (span_is_none(text)) {
        return true;
    }
    while (text.length > 0) {
        const size_t end = span_find(text, " \n");
        if (end > 0 && !read_row(span_before(text, end), side, pixels, error)) {
            return false;
        }
        text = span_after(text, end < text.length ? end + 1 : end);
    }
    return true;
}
