#include "game/core/mention.h"

#include "game/format/span.h"

static bool next_word(struct mentions *mentions, struct ini_span *word)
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

static bool is_lead(const char *const *leads, struct ini_span word)
{
    while (*leads != NULL && !span_is(word, *leads)) {
        leads++;
    }
    return *leads != NULL;
}

bool mention_next(struct mentions *mentions, struct ini_span *word)
{
    const char *const *leads = mentions->field->leads;
    /* A word that stands alone needs no lead. */
    bool led = leads == NULL ||
               (!mentions->begun && span_find(mentions->rest, " ,:") == mentions->rest.length);
    mentions->begun = true;
    while (next_word(mentions, word)) {
        if (led) {
            return true;
        }
        led = is_lead(leads, *word);
    }
    return false;
}
