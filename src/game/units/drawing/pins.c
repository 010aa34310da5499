#include "game/units/drawing/pins.h"

#include "game/format/ini_pair.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "game/units.h"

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

/* What is no cell is passed over: the verdict names that mistake. */
static void take_pin(struct ini_span *rest, struct pin pin, struct pins *pins)
{
    if (take_number(rest, &pin.x, &pin.cell.x) && take_number(rest, &pin.y, &pin.cell.y)) {
        pins->items = memory_reserve(pins->items, &pins->capacity, pins->count + 1, sizeof pin);
        pins->items[pins->count++] = pin;
    }
}

static void add_crowd(const struct ini_section *section, struct pins *pins)
{
    for (size_t i = 0; i < section->line_count; i++) {
        struct ini_span rest = section->lines[i];
        if (!ini_is_comment(rest)) {
            take_pin(&rest, (struct pin){section->kind, .brush = "unit"}, pins);
            take_pin(&rest, (struct pin){section->kind}, pins); /* its own mark */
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
            add_crowd(section, pins);
        } else if (strcmp(section->kind, "lab") == 0) {
            add_lab(section, pins);
        } else if (strcmp(section->kind, "lesson") == 0) {
            add_lesson(section, pins);
        }
    }
}
