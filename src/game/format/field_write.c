#include "game/format/field_private.h"

#include "game/random.h"

#include <inttypes.h>
#include <string.h>

typedef void field_writer(struct buffer *value, const struct field *field, const void *member);

static uint64_t fetch(const struct field *field, const void *member)
{
    uint8_t as_8 = 0;
    uint16_t as_16 = 0;
    uint32_t as_32 = 0;
    uint64_t as_64 = 0;
    void *const by_size[] = {[1] = &as_8, [2] = &as_16, [4] = &as_32, [8] = &as_64};
    memcpy(by_size[field->size], member, field->size);
    return as_8 | as_16 | as_32 | as_64;
}

/* Saves and fingerprints spell thousands of numbers, and printf takes ten times as long. */
static void add_decimal(struct buffer *value, uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    buffer_add_bytes(value, digits + first, sizeof digits - first);
}

static void write_number(struct buffer *value, const struct field *field, const void *member)
{
    const uint64_t bits = fetch(field, member);
    const uint64_t sign = (uint64_t)1 << (8 * field->size - 1);
    if (field->low < 0 && (bits & sign) != 0) {
        buffer_add_char(value, '-');
        add_decimal(value, 2 * sign - bits);
    } else {
        add_decimal(value, bits);
    }
}

static void write_bits(struct buffer *value, const struct field *field, const void *member)
{
    buffer_format(value, "%016" PRIx64, fetch(field, member));
}

static void write_bool(struct buffer *value, const struct field *field, const void *member)
{
    buffer_add(value, fetch(field, member) != 0 ? "yes" : "no");
}

static void write_chance(struct buffer *value, const struct field *field, const void *member)
{
    const uint64_t chance = fetch(field, member);
    add_decimal(value, chance / CHANCE_PERCENT);
    if (chance % CHANCE_PERCENT != 0) {
        buffer_format(value, ".%04" PRIu64, chance % CHANCE_PERCENT);
    }
    buffer_add_char(value, '%');
}

static void write_choice(struct buffer *value, const struct field *field, const void *member)
{
    buffer_add(value, field->choices[fetch(field, member)]);
}

static void write_flags(struct buffer *value, const struct field *field, const void *member)
{
    const uint64_t bits = fetch(field, member);
    for (size_t i = 0; field->choices[i] != NULL; i++) {
        if ((bits >> i & 1) != 0) {
            buffer_add(value, value->length == 0 ? "" : ", ");
            buffer_add(value, field->choices[i]);
        }
    }
    buffer_add(value, value->length == 0 ? "none" : "");
}

static void write_text(struct buffer *value, const struct field *field, const void *member)
{
    buffer_format(value, "%.*s", (int)field->size, (const char *)member);
}

static void write_point(struct buffer *value, const struct field *field, const void *member)
{
    (void)field;
    const struct point *point = member;
    buffer_format(value, "%" PRId32 ", %" PRId32, point->x, point->y);
}

static void write_span(struct buffer *value, const struct field *field, const void *member)
{
    (void)field;
    const struct ini_span *span = member;
    buffer_add_bytes(value, span->text, span->length);
}

static field_writer *const writers[] = {
    [FIELD_NUMBER] = write_number, [FIELD_BITS] = write_bits,     [FIELD_BOOL] = write_bool,
    [FIELD_CHANCE] = write_chance, [FIELD_CHOICE] = write_choice, [FIELD_FLAGS] = write_flags,
    [FIELD_TEXT] = write_text,     [FIELD_POINT] = write_point,   [FIELD_SPAN] = write_span,
};

const char *field_spell(struct buffer *value, const struct field *field, const void *owner)
{
    buffer_clear(value);
    writers[field->type](value, field, (const char *)owner + field->offset);
    return buffer_text(value);
}

void fields_write(struct buffer *out, const struct field *fields, const void *source,
                  const void *defaults)
{
    struct buffer value = {0};
    struct buffer usual = {0};
    for (const struct field *field = fields; field->key != NULL; field++) {
        const char *text = field_spell(&value, field, source);
        if (defaults == NULL || field->required ||
            strcmp(text, field_spell(&usual, field, defaults)) != 0) {
            ini_write_text(out, field->key, text);
        }
    }
    buffer_free(&usual);
    buffer_free(&value);
}
