#include "game/core/fingerprint.h"

#include "game/format/field_private.h"
#include "game/random.h"

#include <string.h>

uint64_t fingerprint_text(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = random_mix(hash, (uint8_t)*text);
    }
    return random_mix(hash, 0);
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
    struct buffer line = {0};
    uint64_t sum = 0;
    for (const struct field *field = fields; field->key != NULL; field++) {
        if (field->type == FIELD_SPAN || field->cosmetic || is_untouched(field, source, defaults)) {
            continue;
        }
        buffer_clear(&line);
        ini_write_text(&line, field->key, field_spell(&value, field, source));
        sum += fingerprint_text(0, line.bytes);
    }
    buffer_free(&line);
    buffer_free(&value);
    return sum;
}

uint64_t fingerprint_fields(uint64_t hash, const struct field *fields, const void *source,
                            const void *defaults)
{
    return random_mix(hash, (int64_t)fingerprint_sum(fields, source, defaults));
}
