#include "game/format/field_private.h"

#include "game/format/span.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum { HEX_DIGIT_LIMIT = 16 };

typedef bool field_reader(const struct field *field, struct ini_span value, void *member,
                          struct game_error *error);

/* Stores the low bits, which suits a signed and an unsigned member alike. */
static void store(const struct field *field, void *member, uint64_t bits)
{
    const uint8_t as_8 = (uint8_t)bits;
    const uint16_t as_16 = (uint16_t)bits;
    const uint32_t as_32 = (uint32_t)bits;
    const void *const by_size[] = {[1] = &as_8, [2] = &as_16, [4] = &as_32, [8] = &bits};
    memcpy(member, by_size[field->size], field->size);
}

static bool read_number(const struct field *field, struct ini_span value, void *member,
                        struct game_error *error)
{
    int64_t number = 0;
    if (!ini_integer(value, field->key, field->low, field->high, &number, error)) {
        return false;
    }
    store(field, member, (uint64_t)number);
    return true;
}

static bool read_bits(const struct field *field, struct ini_span value, void *member,
                      struct game_error *error)
{
    static const char digits[] = "0123456789abcdef";
    bool ok = value.length > 0 && value.length <= HEX_DIGIT_LIMIT;
    uint64_t bits = 0;
    for (size_t i = 0; ok && i < value.length; i++) {
        const char *digit = strchr(digits, span_lower(value.text[i]));
        ok = digit != NULL;
        bits = bits << 4 | (uint64_t)(ok ? digit - digits : 0);
    }
    if (!ok) {
        return game_fail(error, value.at, "%s must be 1 to 16 hexadecimal digits, not '%.*s'",
                         field->key, INI_SPAN(value));
    }
    store(field, member, bits);
    return true;
}

static bool read_bool(const struct field *field, struct ini_span value, void *member,
                      struct game_error *error)
{
    static const char *const words[] = {"yes", "no", "on", "off", "true", "false", "1", "0", NULL};
    int32_t index = 0;
    if (!ini_choice(value, field->key, words, &index, error)) {
        return false;
    }
    store(field, member, index % 2 == 0);
    return true;
}

static bool read_chance(const struct field *field, struct ini_span value, void *member,
                        struct game_error *error)
{
    return ini_chance(value, field->key, member, error);
}

static bool read_choice(const struct field *field, struct ini_span value, void *member,
                        struct game_error *error)
{
    int32_t index = 0;
    if (!ini_choice(value, field->key, field->choices, &index, error)) {
        return false;
    }
    store(field, member, (uint64_t)index);
    return true;
}

static bool read_flags(const struct field *field, struct ini_span value, void *member,
                       struct game_error *error)
{
    uint64_t bits = 0;
    struct ini_span item;
    while (!span_is(value, "none") && ini_next_item(&value, &item)) {
        struct ini_span word;
        while (ini_next_word(&item, &word)) {
            int32_t index = 0;
            if (!ini_choice(word, field->key, field->choices, &index, error)) {
                return false;
            }
            bits |= (uint64_t)1 << index;
        }
    }
    store(field, member, bits);
    return true;
}

static bool read_text(const struct field *field, struct ini_span value, void *member,
                      struct game_error *error)
{
    if (value.length >= field->size) {
        return game_fail(error, value.at, "%s is longer than the limit of %zu bytes", field->key,
                         field->size - 1);
    }
    memset(member, 0, field->size);
    memcpy(member, value.text, value.length);
    return true;
}

static bool read_point(const struct field *field, struct ini_span value, void *member,
                       struct game_error *error)
{
    const size_t comma = span_find(value, ",");
    const size_t gap = comma < value.length ? comma : span_find(value, " ");
    if (gap == value.length) {
        return game_fail(error, value.at,
                         "%s must be a column and a row, such as '3, 4', not '%.*s'", field->key,
                         INI_SPAN(value));
    }
    const struct ini_span halves[] = {span_before(value, gap), span_after(value, gap + 1)};
    int64_t numbers[COUNT_OF(halves)];
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        const struct ini_span half = span_trim(halves[i]);
        if (!ini_integer(half, field->key, field->low, field->high, &numbers[i], error)) {
            return false;
        }
    }
    *(struct point *)member = (struct point){(int32_t)numbers[0], (int32_t)numbers[1]};
    return true;
}

static bool read_span(const struct field *field, struct ini_span value, void *member,
                      struct game_error *error)
{
    (void)error;
    memcpy(member, &value, field->size);
    return true;
}

static field_reader *const readers[] = {
    [FIELD_NUMBER] = read_number, [FIELD_BITS] = read_bits,     [FIELD_BOOL] = read_bool,
    [FIELD_CHANCE] = read_chance, [FIELD_CHOICE] = read_choice, [FIELD_FLAGS] = read_flags,
    [FIELD_TEXT] = read_text,     [FIELD_POINT] = read_point,   [FIELD_SPAN] = read_span,
};

bool field_read(const struct field *field, struct ini_span value, void *owner,
                struct game_error *error)
{
    return readers[field->type](field, value, (char *)owner + field->offset, error);
}

bool field_check(const struct field *field, struct ini_span value, struct game_error *error)
{
    void *member = memory_allocate(1, field->size);
    const bool ok = readers[field->type](field, value, member, error);
    free(member);
    return ok;
}

const struct field *field_find(const struct field *fields, struct ini_span key,
                               struct game_error *error)
{
    const int32_t found = span_look_up(&key, fields, sizeof *fields);
    if (found >= 0) {
        return &fields[found];
    }
    const struct field *nearest = fields;
    for (const struct field *field = fields; field->key != NULL; field++) {
        if (ini_distance(key, field->key) < ini_distance(key, nearest->key)) {
            nearest = field;
        }
    }
    game_fail(error, key.at, "unknown key '%.*s'; the nearest known key is '%s'", INI_SPAN(key),
              nearest->key == NULL ? "" : nearest->key);
    return NULL;
}

static bool read_line(struct ini_span line, const struct field *fields, void *target,
                      int32_t seen_on[FIELD_LIMIT], struct game_error *error)
{
    struct ini_pair pair;
    if (!ini_split_pair(line, &pair, error)) {
        return false;
    }
    const struct field *field = field_find(fields, pair.key, error);
    if (field == NULL) {
        return false;
    }
    int32_t *first_line = &seen_on[field - fields];
    if (*first_line != 0) {
        return game_fail(error, line.at, "the key '%s' is repeated; it first stands on line %d",
                         field->key, *first_line);
    }
    *first_line = line.at.line;
    return field_read(field, pair.value, target, error);
}

bool fields_read(const struct ini_section *section, const struct field *fields, void *target,
                 struct game_error *error)
{
    static const struct ini_section empty = {0};
    section = section == NULL ? &empty : section;
    int32_t seen_on[FIELD_LIMIT] = {0};
    for (size_t i = 0; i < section->line_count; i++) {
        const struct ini_span line = section->lines[i];
        if (!ini_is_comment(line) && !read_line(line, fields, target, seen_on, error)) {
            return false;
        }
    }
    for (size_t i = 0; fields[i].key != NULL; i++) {
        if (fields[i].required && seen_on[i] == 0) {
            return game_fail(error, section->at, "the key '%s' is missing", fields[i].key);
        }
    }
    return true;
}
