#include "game/core/mention.h"

#include "game/format/span.h"

bool mention_next(struct mentions *mentions, struct ini_span *word)
{
    struct ini_span *item = &mentions->item;
    do {
        while (item->length == 0) {
            if (mentions->field->ids == NULL || !ini_next_item(&mentions->rest, item)) {
                return false;
            }
            if (mentions->field->terms) {
                ini_next_word(item, word);
            }
        }
        *word = span_before(*item, span_find(*item, " /+:"));
        *item = span_after(*item, word->length + (word->length < item->length));
    } while (word->length == 0);
    return true;
}
