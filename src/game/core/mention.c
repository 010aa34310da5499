#include "game/core/mention.h"

#include "game/format/span.h"

#define BETWEEN_WORDS " /+:"

bool mention_next_word(struct ini_span *item, struct ini_span *word)
{
    while (item->length > 0 && span_is_among(item->text[0], BETWEEN_WORDS)) {
        *item = span_after(*item, 1);
    }
    *word = span_take_until(item, BETWEEN_WORDS);
    return word->length > 0;
}

static bool next_word(struct mentions *mentions, struct ini_span *word)
{
    while (!mention_next_word(&mentions->item, word)) {
        if (mentions->field->ids == NULL || !ini_next_item(&mentions->rest, &mentions->item)) {
            return false;
        }
        if (mentions->field->terms) {
            ini_next_word(&mentions->item, word);
        }
    }
    return true;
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
        led = span_look_up(word, leads, sizeof *leads) >= 0;
    }
    return false;
}
