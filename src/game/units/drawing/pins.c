#include "game/units/drawing/pins.h"

#include "game/format/ini_pair.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "game/units.h"
#include "game/units/level/glyphs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROW_SIZE = 48 };

/* Takes a number off `rest`, with the comma after it if there is one. */
static bool take_number(struct ini_span *rest, struct ini_span *digits, int32_t *number)
{
    struct game_error ignored;
    int64_t value = 0;
    *rest = span_skip_spaces(*rest);
    *digits = span_before(*rest, span_find(*rest, " ,"));
    *rest = span_skip_spaces(span_after(*rest, digits->length));
    span_take(rest, ",");
    const bool ok = ini_integer(*digits, "", 0, UNITS_SIDE_LIMIT, &value, &ignored);
    *number = (int32_t)value;
    return ok;
}

static bool take_cell(struct ini_span *rest, struct pin *pin)
{
    return take_number(rest, &pin->x, &pin->cell.x) && take_number(rest, &pin->y, &pin->cell.y);
}

/* What is no cell is passed over: the verdict names that mistake. */
static void take_pin(struct ini_span *rest, struct pin pin, struct pins *pins)
{
    if (take_cell(rest, &pin)) {
        pins->items = memory_reserve(pins->items, &pins->capacity, pins->count + 1, sizeof pin);
        pins->items[pins->count++] = pin;
    }
}

static int32_t count_letter(const struct ini_section *board, char letter)
{
    int32_t count = 0;
    for (size_t y = 0; board != NULL && y < board->line_count; y++) {
        const char *found = strchr(board->lines[y].text, letter);
        for (; found != NULL; found = strchr(found + 1, letter)) {
            count++;
        }
    }
    return count;
}

static int32_t count_drawn_units(const struct ini_section *board)
{
    int32_t count = 0;
    for (const struct units_glyph *glyph = units_board_glyphs; glyph->letter != '\0'; glyph++) {
        count += glyph->role == GLYPH_UNIT ? count_letter(board, glyph->letter) : 0;
    }
    return count;
}

/* They have the numbers that they wear in play, after those of the board. */
static void add_crowd(const struct ini *ini, const struct ini_section *section, struct pins *pins)
{
    int32_t number = count_drawn_units(ini_find(ini, "board", ""));
    for (size_t i = 0; i < section->line_count; i++) {
        struct ini_span rest = section->lines[i];
        if (!ini_is_comment(rest)) {
            number++;
            take_pin(&rest, (struct pin){section->kind, GAME_TEXT("Unit"), number}, pins);
            take_pin(&rest, (struct pin){section->kind, GAME_TEXT("Mark"), number, true}, pins);
        }
    }
}

static void add_lab(const struct ini_section *section, struct pins *pins)
{
    struct ini_pair pair;
    for (size_t next = 0; ini_next_pair(section, &next, &pair);) {
        if (ini_span_is(pair.key, "start")) {
            take_pin(&pair.value, (struct pin){section->kind, .letter = 'S'}, pins);
        } else if (ini_span_is(pair.key, "goal")) {
            take_pin(&pair.value, (struct pin){section->kind, .letter = 'G'}, pins);
        }
    }
}

static void add_lesson(const struct ini_section *section, struct pins *pins)
{
    struct ini_pair pair;
    if (ini_find_pair(section, "solution", &pair) == NULL) {
        return;
    }
    for (struct ini_span item; ini_next_item(&pair.value, &item);) {
        struct ini_span name = {""};
        ini_next_word(&item, &name);
        for (const struct game_verb *verb = units_rules.verbs; verb->name != NULL; verb++) {
            const bool is_named = ini_span_is(name, verb->name) ||
                                  (verb->alias != NULL && ini_span_is(name, verb->alias));
            if (is_named && drawing_verb_takes(verb, "X Y")) {
                take_pin(&item, (struct pin){section->kind}, pins);
            }
        }
    }
}

void units_list_pins(const struct ini *ini, struct pins *pins)
{
    for (size_t i = 0; i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        if (strcmp(section->kind, "crowd") == 0) {
            add_crowd(ini, section, pins);
        } else if (strcmp(section->kind, "lab") == 0) {
            add_lab(section, pins);
        } else if (strcmp(section->kind, "lesson") == 0) {
            add_lesson(section, pins);
        }
    }
}

bool units_pin(struct document *document, struct point unit, struct point mark,
               struct game_error *error)
{
    const bool has_mark = !point_equal(unit, mark);
    const struct ini_section *crowd = ini_find(document->ini, "crowd", "");
    const size_t count = crowd != NULL ? crowd->line_count + 1 : 1;
    const char **rows = memory_allocate(count, sizeof *rows);
    struct buffer row = {0};
    buffer_format(&row, has_mark ? "%d %d %d %d" : "%d %d", unit.x, unit.y, mark.x, mark.y);
    rows[count - 1] = row.bytes;
    const bool ok =
        document_set_rows(document, "crowd", "", (struct document_rows){rows, count}, error);
    buffer_free(&row);
    free((void *)rows);
    struct ini_span goals;
    return ok && (!has_mark || document_get(document, "units", "", "goals", &goals) ||
                  document_set(document, "units", "", "goals", "own", error));
}

static bool is_covered(const struct grid *cover, struct point cell)
{
    return grid_contains(cover, cell) && grid_get(cover, cell) != 0;
}

/* What becomes of a row of the crowd, as document_set_rows takes it. */
static const char *erase_from(struct ini_span rest, const struct grid *cover, char row[ROW_SIZE])
{
    struct pin unit;
    struct pin mark;
    if (!take_cell(&rest, &unit)) {
        return NULL;
    }
    if (is_covered(cover, unit.cell)) {
        return "";
    }
    if (!take_cell(&rest, &mark) || !is_covered(cover, mark.cell)) {
        return NULL;
    }
    snprintf(row, ROW_SIZE, "%d %d", unit.cell.x, unit.cell.y);
    return row;
}

bool units_unpin(struct document *document, const struct grid *cover, struct game_error *error)
{
    const struct ini_section *crowd = ini_find(document->ini, "crowd", "");
    if (crowd == NULL || cover == NULL) {
        document_remove_section(document, "crowd", "");
        return true;
    }
    const size_t count = crowd->line_count;
    const char **rows = memory_allocate(count, sizeof *rows);
    char *texts = memory_allocate(count, ROW_SIZE);
    bool is_changed = false;
    for (size_t i = 0; i < count; i++) {
        rows[i] = erase_from(crowd->lines[i], cover, texts + i * ROW_SIZE);
        is_changed |= rows[i] != NULL;
    }
    const bool ok = !is_changed || document_set_rows(document, "crowd", "",
                                                     (struct document_rows){rows, count}, error);
    free(texts);
    free((void *)rows);
    return ok;
}
