#include "store/games/reveals.h"

#include "game/memory.h"

#include <string.h>

/* By the fingerprint alone, so that a copy of a level under another name is the same puzzle. */
static const struct reveal *find(const struct records *records, const struct result *result)
{
    for (size_t i = 0; i < records->reveal_count; i++) {
        const struct reveal *reveal = &records->reveals[i];
        if (reveal->fingerprint == result->fingerprint &&
            (!result->is_seeded || reveal->seed == result->seed)) {
            return reveal;
        }
    }
    return NULL;
}

bool reveals_hold(const struct records *records, const struct result *result)
{
    const struct reveal *reveal = find(records, result);
    return reveal != NULL && !(result->revealed && reveal->run == result->run);
}

bool reveals_add(struct records *records, const struct result *result)
{
    if (!result->revealed || find(records, result) != NULL) {
        return false;
    }
    if (records->reveal_count == RECORDS_REVEAL_LIMIT) {
        memmove(records->reveals, records->reveals + 1,
                --records->reveal_count * sizeof *records->reveals);
    }
    records->reveals = memory_reserve(records->reveals, &records->reveal_capacity,
                                      records->reveal_count + 1, sizeof *records->reveals);
    records->reveals[records->reveal_count++] =
        (struct reveal){result->fingerprint, result->run, result->seed};
    return true;
}
