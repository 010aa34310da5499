/* Guesses the game of a file that cannot be parsed. */
#include "game/core/check/mender.h"

#include "game/format/span.h"

enum { LINES_HEARD = 4000, CLOSE_ENOUGH = 2, MAIN_WORTH = 2 * LINES_HEARD };

static int32_t rate_header(const struct game_section *kinds, struct ini_span line)
{
    line = span_trim(span_after(line, 1));
    const struct ini_span word = span_before(line, span_find(line, " ]"));
    const int32_t distance = ini_distance(word, kinds->kind);
    for (const struct game_section *kind = kinds + 1; kind->kind != NULL; kind++) {
        if (span_is(word, kind->kind)) {
            return 1;
        }
    }
    return distance == 0 ? MAIN_WORTH : distance <= CLOSE_ENOUGH ? 2 : 0;
}

static int32_t rate_key(const struct field *fields, struct ini_span line)
{
    const struct ini_span key = span_trim(span_before(line, span_find(line, "=:")));
    return span_look_up(&key, fields, sizeof *fields) >= 0;
}

int32_t mender_likeness(const struct game_rules *rules, const struct game_source *source)
{
    struct game_error ignored;
    struct buffer text = {0};
    ini_decode(NULL, source->bytes, source->size, &text, &ignored);
    int32_t likeness = 0;
    struct ini_span rest = ini_span_of(buffer_text(&text));
    for (int32_t lines = 0; rest.length > 0 && lines < LINES_HEARD; lines++) {
        const size_t length = span_find(rest, "\n");
        const struct ini_span line = span_trim(span_before(rest, length));
        if (line.length > 0 && line.text[0] == '[') {
            likeness += rate_header(rules->sections, line);
        } else if (line.length > 0) {
            likeness += rate_key(rules->sections->fields, line);
        }
        rest = span_after(rest, length + (length < rest.length));
    }
    buffer_free(&text);
    return likeness;
}
