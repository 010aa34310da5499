/* The values that name other content. */
#include "game/hexed/content/draft.h"

#define BIT(effect) (1U << (effect))

static bool is_empty_list(struct ini_span list)
{
    return list.text == NULL || list.length == 0 || ini_span_is(list, "none");
}

bool draft_read_link(const struct hexed_level *level, struct ini_span id, enum hexed_kind kind,
                     int32_t *definition, struct game_error *error)
{
    *definition = HEXED_NONE;
    return is_empty_list(id) || hexed_content_refer(level, id, BIT(kind), definition, error);
}

bool draft_read_links(const struct hexed_level *level, struct ini_span list, enum hexed_kind kind,
                      int32_t *definitions, int32_t *count, struct game_error *error)
{
    const int32_t limit = *count;
    const bool empty = is_empty_list(list);
    struct ini_span id;
    for (*count = 0; !empty && ini_next_item(&list, &id); *count += 1) {
        if (*count == limit) {
            return game_fail(error, id.at, "this list is longer than the limit of %d", limit);
        }
        if (!hexed_content_refer(level, id, BIT(kind), &definitions[*count], error)) {
            return false;
        }
    }
    return true;
}
