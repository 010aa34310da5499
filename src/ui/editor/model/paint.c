#include "ui/editor/model/paint.h"

#include "text/translate.h"
#include "ui/draw/rect.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NUMBER_DIGITS = 9, NUMBER_SIZE = 16, DECIMAL = 10 };

static const struct game_position nowhere;

const struct brush *paint_find_brush(const struct work *work, const char *id)
{
    const struct brush *loose = NULL;
    for (size_t i = 0; i < work->brushes.count; i++) {
        const struct brush *brush = &work->brushes.items[i];
        if (strcmp(brush->id, id) == 0) {
            return brush;
        }
        loose = loose == NULL && strcasecmp(brush->id, id) == 0 ? brush : loose;
    }
    return loose;
}

/* Whether `rest`, which follows a brush's token or id, is a number that the brush can have. */
static bool read_number(const struct brush *brush, const char *rest, int32_t *number)
{
    const size_t digits = strspn(rest, "0123456789");
    *number = digits <= NUMBER_DIGITS ? (int32_t)strtol(rest, NULL, DECIMAL) : -1;
    return rest[digits] == '\0' && *number >= most(brush->lowest, digits > 0) &&
           *number <= brush->highest;
}

struct load paint_read_token(const struct work *work, const char *token)
{
    for (int32_t by_id = 0; by_id <= 1; by_id++) {
        for (size_t i = 0; i < work->brushes.count; i++) {
            const struct brush *brush = &work->brushes.items[i];
            const char *start = by_id ? brush->id : brush->token;
            const size_t length = strlen(start);
            const bool may_be_id = by_id && (work->sheet.kind->has_words || strlen(token) > 1);
            if (by_id ? !may_be_id || strncasecmp(token, start, length) != 0
                      : brush->is_unclaimed || strncmp(token, start, length) != 0) {
                continue;
            }
            struct load load = {brush->is_alias ? paint_find_brush(work, brush->id) : brush};
            if (load.brush != NULL && read_number(load.brush, token + length, &load.number)) {
                return load;
            }
        }
    }
    return (struct load){0};
}

void paint_add_name(struct load load, struct buffer *out)
{
    buffer_add(out, tr(load.brush->name));
    if (load.number > 0) {
        buffer_format(out, " %d", load.number);
    }
}

void paint_add_pins(const struct work *work, struct point cell, struct buffer *out)
{
    bool is_told[2] = {false, false};
    for (size_t i = 0; i < work->pins.count; i++) {
        const struct pin *pin = &work->pins.items[i];
        if (pin->name != NULL && point_equal(pin->cell, cell) && !is_told[pin->is_target]) {
            buffer_format(out, ", %s %d", tr(pin->name), pin->number);
            is_told[pin->is_target] = true;
        }
    }
}

bool paint_is_possible(const struct work *work, struct game_error *error)
{
    if (work->sheet.kind == NULL) {
        return game_fail(error, nowhere, "nothing is drawn in this level");
    }
    return work->sheet.cells.cells != NULL ||
           game_fail(error, nowhere, "[%s] is too large or too varied to draw",
                     work->sheet.kind->kind);
}

/* The place of a load's token, which may first have to be claimed. -1 on an error. */
static int32_t place_of(struct work *work, struct load load, struct game_error *error)
{
    if (load.brush == NULL) {
        return SHEET_BLANK;
    }
    struct brush brush = *load.brush;
    if (brush.is_unclaimed &&
        !work->rules->drawing->claim(work_view(work), &work->document, &brush, error)) {
        return -1;
    }
    char token[TOKEN_SIZE + NUMBER_SIZE];
    snprintf(token, sizeof token, load.number > 0 ? "%s%d" : "%s", brush.token, load.number);
    const int32_t place = sheet_token(&work->sheet, ini_span_of(token));
    if (place < 0) {
        game_fail(error, nowhere, "[%s] is too large or too varied to draw",
                  work->sheet.kind->kind);
    } else {
        work->loads[place] = load;
    }
    return place;
}

/* What each token turns into where it is covered, or with `everywhere` wherever it is. */
static void plan_tokens(const struct work *work, struct load load, uint8_t place,
                        bool spares_unique, uint8_t *covered, uint8_t *everywhere)
{
    const bool moves = load.brush != NULL && load.brush->is_unique;
    for (size_t token = 0; token < work->sheet.token_count; token++) {
        const struct load old = work->loads[token];
        const bool is_same = old.brush != NULL && load_equal(old, load);
        const bool is_spared = spares_unique && old.brush != NULL && old.brush->is_unique;
        everywhere[token] = moves && is_same ? SHEET_BLANK : (uint8_t)token;
        covered[token] = moves || is_same || is_spared ? everywhere[token] : place;
    }
}

static bool check_count(const struct sheet *sheet, const struct grid *cells,
                        struct game_error *error)
{
    int32_t count = 0;
    int32_t before = 0;
    for (size_t i = 0; sheet_is_list(sheet) && i < grid_size(cells); i++) {
        count += cells->cells[i] != SHEET_BLANK;
        before += sheet->cells.cells[i] != SHEET_BLANK;
    }
    return count <= most(sheet->kind->most, before) ||
           game_fail(error, nowhere, "[%s] holds at most %d", sheet->kind->kind, sheet->kind->most);
}

static struct grid painted(const struct work *work, const struct grid *cover, struct point last,
                           struct load load, uint8_t place)
{
    const size_t size = grid_size(cover);
    const uint8_t *first = memchr(cover->cells, 1, size);
    const bool is_many =
        first != NULL && memchr(first + 1, 1, size - (size_t)(first + 1 - cover->cells)) != NULL;
    uint8_t plans[2][SHEET_TOKEN_LIMIT] = {{0}};
    plan_tokens(work, load, place, is_many, plans[1], plans[0]);
    struct grid cells = grid_copy(&work->sheet.cells);
    for (size_t i = 0; i < size; i++) {
        cells.cells[i] = plans[cover->cells[i]][cells.cells[i]];
    }
    if (load.brush != NULL && load.brush->is_unique) {
        const bool is_there = load_equal(paint_load_at(work, last), load);
        grid_set(&cells, last, is_there ? grid_get(&work->sheet.cells, last) : place);
    }
    return cells;
}

bool paint_cover(struct work *work, const struct grid *cover, struct point last, struct load load,
                 struct game_error *error)
{
    struct buffer before = work_begin_edit(work);
    const int32_t place = place_of(work, load, error);
    bool ok = place >= 0;
    if (ok) {
        struct grid cells = painted(work, cover, last, load, (uint8_t)place);
        ok = memcmp(cells.cells, work->sheet.cells.cells, grid_size(&cells)) == 0 ||
             (check_count(&work->sheet, &cells, error) &&
              sheet_write(&work->sheet, &cells, 0, &work->document, error));
        grid_free(&cells);
    }
    if (ok && place == SHEET_BLANK && work->sheet.kind->unpin != NULL) {
        ok = work->sheet.kind->unpin(&work->document, cover, error);
    }
    return work_end_edit(work, &before, ok, true);
}

bool paint_shape(struct work *work, enum tool tool, struct point from, struct point to,
                 struct load load, struct game_error *error)
{
    const struct grid *cells = &work->sheet.cells;
    if (!paint_is_possible(work, error)) {
        return false;
    }
    if (!grid_contains(cells, from) || !grid_contains(cells, to)) {
        return game_fail(error, nowhere, "the cells go from 0 0 to %d %d", cells->width - 1,
                         cells->height - 1);
    }
    if (load_is_pinned(load)) {
        struct buffer before = work_begin_edit(work);
        return work_end_edit(work, &before, work->sheet.kind->pin(&work->document, from, to, error),
                             true);
    }
    struct grid cover = grid_create(cells->width, cells->height);
    shapes_cover(&cover, cells, tool, from, to);
    const bool ok = paint_cover(work, &cover, to, load, error);
    grid_free(&cover);
    return ok;
}
