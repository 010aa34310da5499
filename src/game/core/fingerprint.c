#include "game/core/fingerprint.h"

#include "game/random.h"

#include <string.h>

uint64_t fingerprint_text(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = random_mix(hash, (uint8_t)*text);
    }
    return random_mix(hash, 0);
}

/* Most fields are, and this spares spelling them. */
static bool is_untouched(const struct field *field, const char *source, const char *defaults)
{
    return defaults != NULL && !field->required &&
           memcmp(source + field->offset, defaults + field->offset, field->size) == 0;
}

uint64_t fingerprint_sum(const struct field *fields, const void *source, const void *defaults)
{
    struct buffer line = {0};
    uint64_t sum = 0;
    for (const struct field *field = fields; field->key != NULL; field++) {
        if (field->cosmetic || field->type == FIELD_SPAN || is_untouched(field, source, defaults)) {
            continue;
        }
        const struct field alone[] = {*field, {0}};
        buffer_clear(&line);
        fields_write(&line, alone, source, defaults);
        sum += line.length == 0 ? 0 : fingerprint_text(0, line.bytes);
    }
    buffer_free(&line);
    return sum;
}

uint64_t fingerprint_fields(uint64_t hash, const struct field *fields, const void *source,
                            const void *defaults)
{
    return random_mix(hash, (int64_t)fingerprint_sum(fields, source, defaults));
}
