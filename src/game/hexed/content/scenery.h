/* The keys that colour and light a floor. None of them has any effect on play. */
#ifndef GAME_HEXED_CONTENT_SCENERY_H
#define GAME_HEXED_CONTENT_SCENERY_H

#include "game/field.h"
#include "game/hexed.h"

/* The keys of a region or a drawn floor. A span's `text` is NULL when its key was left out. */
struct scenery_keys {
    struct ini_span wall_colour;
    struct ini_span ground_colour;
    struct ini_span ambient;
    struct ini_span wall_symbol;
    struct ini_span ground_symbol;
    struct ini_span wall_pattern;
};

/* Their rows in the table of an `owner` that has them as `scenery_keys`. */
/* clang-format off */
#define SCENERY_FIELD(owner, key) {#key, FIELD(FIELD_SPAN, owner, scenery_keys.key), .cosmetic = true}
#define SCENERY_FIELDS(owner) \
    SCENERY_FIELD(owner, wall_colour), SCENERY_FIELD(owner, ground_colour), \
    SCENERY_FIELD(owner, ambient), SCENERY_FIELD(owner, wall_symbol), \
    SCENERY_FIELD(owner, ground_symbol), SCENERY_FIELD(owner, wall_pattern)
/* clang-format on */

/* With every key left out. */
extern const struct hexed_scenery scenery_defaults;

/* Changes what the keys mention. */
bool scenery_read(const struct scenery_keys *keys, struct hexed_scenery *scenery,
                  struct game_error *error);

/* Reads six hexadecimal digits, or `none`. A key that was left out changes nothing. */
bool scenery_read_colour(struct ini_span value, int32_t *colour, struct game_error *error);

#endif
