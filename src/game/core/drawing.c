#include "game/core/drawing.h"

#include "game/format/field_private.h"
#include "game/memory.h"
#include "game/utf8.h"

#include <string.h>

struct brush *brushes_add(struct brushes *brushes, const char *id, const char *token)
{
    brushes->items = memory_reserve(brushes->items, &brushes->capacity, brushes->count + 1,
                                    sizeof *brushes->items);
    struct brush *brush = &brushes->items[brushes->count++];
    *brush = (struct brush){.name = "", .description = "", .group = ""};
    utf8_copy(brush->id, sizeof brush->id, id);
    utf8_copy(brush->token, sizeof brush->token, token);
    return brush;
}

bool drawing_verb_takes(const struct game_verb *verb, const char *arguments)
{
    return verb->arguments != NULL && strcmp(verb->arguments, arguments) == 0;
}

bool drawing_check_value(const struct field *field, const char *value, struct game_error *error)
{
    return field_check(field, ini_span_of(value), error);
}

void drawing_add_default(const struct field *field, const void *defaults, struct buffer *out)
{
    struct game_error ignored;
    struct buffer value = {0};
    /* A default that stands for "left out" is outside the range. */
    if (drawing_check_value(field, field_spell(&value, field, defaults), &ignored)) {
        buffer_add(out, buffer_text(&value));
    }
    buffer_free(&value);
}
