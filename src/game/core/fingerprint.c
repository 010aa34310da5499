#include "game/core/fingerprint.h"

#include "game/format/field_private.h"
#include "game/format/ini_pair.h"
#include "game/random.h"

#include <string.h>

static uint64_t fold(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = random_mix(hash, (uint8_t)*text);
    }
    return hash;
}

uint64_t fingerprint_text(uint64_t hash, const char *text)
{
    return random_mix(fold(hash, text), 0);
}

/* The hash of the line that ini_write_text would write. Only a text can need quotes. */
static uint64_t hash_line(const struct field *field, const char *value)
{
    const uint64_t hash = fold(fold(0, field->key), " = ");
    if (field->type != FIELD_TEXT) {
        return fingerprint_text(fold(hash, value), "\n");
    }
    struct buffer quoted = {0};
    ini_write_value(&quoted, value);
    const uint64_t whole = fingerprint_text(fold(hash, quoted.bytes), "\n");
    buffer_free(&quoted);
    return whole;
}

static bool is_untouched(const struct field *field, const char *source, const char *defaults)
{
    if (defaults == NULL || field->required) {
        return false;
    }
    const char *value = source + field->offset;
    const char *usual = defaults + field->offset;
    return (field->type == FIELD_TEXT ? strncmp(value, usual, field->size)
                                      : memcmp(value, usual, field->size)) == 0;
}

uint64_t fingerprint_sum(const struct field *fields, const void *source, const void *defaults)
{
    struct buffer value = {0};
    uint64_t sum = 0;
    for (const struct field *field = fields; field->key != NULL; field++) {
        if (field->type == FIELD_SPAN || field->cosmetic || is_untouched(field, source, defaults)) {
            continue;
        }
        sum += hash_line(field, field_spell(&value, field, source));
    }
    buffer_free(&value);
    return sum;
}

uint64_t fingerprint_fields(uint64_t hash, const struct field *fields, const void *source,
                            const void *defaults)
{
    return random_mix(hash, (int64_t)fingerprint_sum(fields, source, defaults));
}
