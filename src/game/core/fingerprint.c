#include "game/core/fingerprint.h"

#include "game/random.h"

uint64_t fingerprint_text(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = random_mix(hash, (uint8_t)*text);
    }
    return random_mix(hash, 0);
}

uint64_t fingerprint_fields(uint64_t hash, const struct field *fields, const void *source,
                            const void *defaults)
{
    struct buffer line = {0};
    uint64_t sum = 0;
    for (const struct field *field = fields; field->key != NULL; field++) {
        if (field->cosmetic || field->type == FIELD_SPAN) {
            continue;
        }
        const struct field alone[] = {*field, {0}};
        buffer_clear(&line);
        fields_write(&line, alone, source, defaults);
        sum += line.length == 0 ? 0 : fingerprint_text(0, line.bytes);
    }
    buffer_free(&line);
    return random_mix(hash, (int64_t)sum);
}
