#include "check/appraise.h"

#include "support/test.h"

#include <string.h>

static struct inquiry *last;

const struct appraisal *appraise(const struct game_rules *rules, const char *text)
{
    inquiry_end(last);
    last = inquiry_begin(rules, &(struct game_source){"mine.ini", text, strlen(text)});
    while (inquiry_step(last)) {
    }
    return inquiry_appraisal(last);
}

char *appraise_record(const char *text)
{
    struct game_error error;
    struct document document;
    struct buffer out = {0};
    assert_true(document_open(&document, "mine.ini", text, strlen(text), &error));
    assert_true(inquiry_record(last, &document, &error));
    document_write(&document, &out);
    document_free(&document);
    return out.bytes;
}

const char *appraise_places(const struct findings *findings)
{
    static struct buffer places;
    buffer_clear(&places);
    for (size_t i = 0; i < findings->count; i++) {
        buffer_format(&places, "%s%d:%d", i == 0 ? "" : " ", findings->items[i].line,
                      findings->items[i].column);
    }
    return buffer_text(&places);
}
