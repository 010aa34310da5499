#include "game/core/label.h"

struct label label_skim(const struct ini_section *section)
{
    struct skimmed {
        struct label label;
    } skimmed = {0};
    static const struct field fields[] = {LABEL_FIELDS(struct skimmed), {0}};
    for (size_t i = 0; section != NULL && i < section->line_count; i++) {
        const struct ini_section one_line = {.lines = &section->lines[i], .line_count = 1};
        struct game_error ignored;
        fields_read(&one_line, fields, &skimmed, &ignored);
    }
    return skimmed.label;
}

/* Returns where the string starts. */
static size_t add_string(struct buffer *strings, struct ini_span span)
{
    const size_t start = strings->length;
    buffer_add_bytes(strings, span.length == 0 ? "" : span.text, span.length);
    buffer_add_char(strings, '\0');
    return start;
}

void label_publish(struct label *label, struct game_level_info *info)
{
    const size_t name = add_string(&label->strings, label->name);
    const size_t description = add_string(&label->strings, label->description);
    const size_t group = add_string(&label->strings, label->group);
    info->name = label->strings.bytes + name;
    info->description = label->strings.bytes + description;
    info->group = label->strings.bytes + group;
    info->order = label->order;
}

void label_free(struct label *label)
{
    buffer_free(&label->strings);
}
