/* The .map and .scen files of the Moving AI benchmarks, as they are published. */
#include "game/format/span.h"
#include "game/memory.h"
#include "game/units.h"
#include "game/units/level/reading.h"

#include <stdlib.h>
#include <string.h>

#define OPEN_GLYPHS ".GSE" /* warehouse maps have S and E for the places where robots work */
#define WALL_GLYPHS "@OTW"

enum { NUMBERS_IN_ROW = 7 }; /* of a scenario, after the map's name: size, start, goal, length */

struct lines {
    struct buffer text;
    size_t next;
    struct game_position at; /* of the last line taken */
};

static bool lines_open(struct lines *lines, const struct game_source *source,
                       struct game_error *error)
{
    lines->at = (struct game_position){source->file, 0, 1};
    return ini_decode(source->file, source->bytes, source->size, &lines->text, error);
}

/* Takes the next line that is not blank, trimmed. At the end, `line` is empty and stands there. */
static bool lines_take(struct lines *lines, struct ini_span *line)
{
    while (lines->next < lines->text.length) {
        const char *start = lines->text.bytes + lines->next;
        const char *end = memchr(start, '\n', lines->text.length - lines->next);
        const size_t length =
            end == NULL ? lines->text.length - lines->next : (size_t)(end - start);
        lines->next += length + 1;
        lines->at.line++;
        *line = span_trim((struct ini_span){start, length, lines->at});
        if (line->length > 0) {
            return true;
        }
    }
    *line = (struct ini_span){"", 0, {lines->at.file, lines->at.line + 1, 1}};
    return false;
}

static bool read_header_line(struct ini_span rest, struct grid *shape, struct game_error *error)
{
    struct ini_span word;
    ini_next_word(&rest, &word);
    if (ini_span_is(word, "type")) {
        rest = span_trim(rest);
        return ini_span_is(rest, "octile") ||
               game_fail(error, rest.at, "maps of type '%.*s' are not supported, only 'octile'",
                         INI_SPAN(rest));
    }
    const bool is_width = ini_span_is(word, "width");
    int32_t *side = is_width ? &shape->width : &shape->height;
    if (!is_width && !ini_span_is(word, "height")) {
        return game_fail(error, word.at, "expected 'type', 'height', 'width' or 'map'");
    }
    if (*side != 0) {
        return game_fail(error, word.at, "'%.*s' is given twice", INI_SPAN(word));
    }
    return units_read_number(&rest, is_width ? "width" : "height", 1, UNITS_SIDE_LIMIT, side,
                             error) &&
           units_read_end(rest, error);
}

static bool read_header(struct lines *lines, struct grid *shape, struct game_error *error)
{
    struct ini_span line;
    while (lines_take(lines, &line) && !ini_span_is(line, "map")) {
        if (!read_header_line(line, shape, error)) {
            return false;
        }
    }
    return (line.length > 0 && shape->width > 0 && shape->height > 0) ||
           game_fail(error, line.at, "a map begins with the lines 'height H', 'width W' and 'map'");
}

static bool read_row(struct ini_span line, uint8_t *cells, int32_t width, struct game_error *error)
{
    const size_t length = line.length < (size_t)width ? line.length : (size_t)width;
    for (size_t x = 0; x < length; x++) {
        if (line.text[x] == '.' || strchr(OPEN_GLYPHS, line.text[x]) != NULL) {
            continue;
        }
        if (line.text[x] != '@' && strchr(WALL_GLYPHS, line.text[x]) == NULL) {
            return game_fail(error, span_after(line, x).at,
                             "this is not a cell of a map; the cells are: %s",
                             OPEN_GLYPHS WALL_GLYPHS);
        }
        cells[x] = UNITS_CUBE;
    }
    return line.length == (size_t)width ||
           game_fail(error, span_after(line, length).at,
                     "this row's length is %zu, but the map's width is %d", line.length, width);
}

static bool read_map(struct lines *lines, struct grid *field, struct game_error *error)
{
    struct grid shape = {0};
    struct ini_span line;
    if (!read_header(lines, &shape, error)) {
        return false;
    }
    *field = grid_create(shape.width, shape.height);
    for (int32_t y = 0; y < shape.height; y++) {
        if (!lines_take(lines, &line)) {
            return game_fail(error, line.at, "the map's height is %d, but its rows end after %d",
                             shape.height, y);
        }
        if (!read_row(line, field->cells + (size_t)y * (size_t)shape.width, shape.width, error)) {
            return false;
        }
    }
    return !lines_take(lines, &line) ||
           game_fail(error, line.at, "the map has more rows than its height of %d", shape.height);
}

/* A map's name may hold spaces, so the numbers after it are counted from the end. */
static bool skip_map_name(struct ini_span *rest, struct game_error *error)
{
    const struct game_position at = rest->at;
    struct ini_span word;
    size_t count = 0;
    for (struct ini_span ahead = *rest; ini_next_word(&ahead, &word);) {
        count++;
    }
    if (count < 2 + NUMBERS_IN_ROW) {
        return game_fail(error, at,
                         "a row needs a bucket, a map, its width and height, the start's x and y, "
                         "the goal's x and y, and a length");
    }
    int32_t bucket = 0;
    if (!units_read_number(rest, "bucket", 0, INT32_MAX, &bucket, error)) {
        return false;
    }
    while (--count > NUMBERS_IN_ROW) {
        ini_next_word(rest, &word);
    }
    return true;
}

static bool read_query(struct ini_span rest, const struct grid *field, struct units_query *query,
                       struct game_error *error)
{
    struct point size;
    if (!skip_map_name(&rest, error)) {
        return false;
    }
    const struct game_position at = span_trim(rest).at;
    if (!units_read_number(&rest, "width", 1, INT32_MAX, &size.x, error) ||
        !units_read_number(&rest, "height", 1, INT32_MAX, &size.y, error)) {
        return false;
    }
    if (size.x != field->width || size.y != field->height) {
        return game_fail(error, at, "this row is for a map of %dx%d, but the map is %dx%d", size.x,
                         size.y, field->width, field->height);
    }
    if (!units_read_cell(&rest, field, &query->start, error) ||
        !units_read_cell(&rest, field, &query->goal, error)) {
        return false;
    }
    rest = span_trim(rest);
    return strspn(rest.text, "0123456789.eE+-") >= rest.length ||
           game_fail(error, rest.at, "'%.*s' is not a length", INI_SPAN(rest));
}

static bool read_scenario(struct lines *lines, struct units_survey *survey,
                          struct game_error *error)
{
    struct ini_span line;
    struct ini_span word;
    lines_take(lines, &line);
    const struct game_position at = line.at;
    if (!ini_next_word(&line, &word) || !ini_span_is(word, "version") ||
        !(ini_span_is(span_trim(line), "1") || ini_span_is(span_trim(line), "1.0"))) {
        return game_fail(error, at, "a scenario begins with 'version 1' or 'version 1.0'");
    }
    for (size_t capacity = 0; lines_take(lines, &line); survey->query_count++) {
        survey->queries = memory_reserve(survey->queries, &capacity, survey->query_count + 1,
                                         sizeof *survey->queries);
        if (!read_query(line, &survey->field, &survey->queries[survey->query_count], error)) {
            return false;
        }
    }
    return true;
}

bool units_survey_read(const struct game_import *import, struct units_survey *survey,
                       struct game_error *error)
{
    struct lines map = {0};
    struct lines scenario = {0};
    *survey = (struct units_survey){0};
    const bool is_read =
        lines_open(&map, &import->map, error) && read_map(&map, &survey->field, error) &&
        (import->scenario.file == NULL || (lines_open(&scenario, &import->scenario, error) &&
                                           read_scenario(&scenario, survey, error)));
    buffer_free(&map.text);
    buffer_free(&scenario.text);
    if (!is_read) {
        units_survey_free(survey);
    }
    return is_read;
}

void units_survey_free(struct units_survey *survey)
{
    grid_free(&survey->field);
    free(survey->queries);
    *survey = (struct units_survey){0};
}
