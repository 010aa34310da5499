#include "text/hexed/deeds.h"

#include "game/memory.h"
#include "text/translate.h"

static const struct part {
    enum hexed_kind kind;
    const char *heading;
    const char *news; /* NULL for the last: an ending is told as the run's fate */
} parts[] = {
    {HEXED_KIND_HERO, GAME_TEXT("Heroes: %d of %d"), GAME_TEXT("New heroes at the camp: %s.")},
    {HEXED_KIND_ABILITY, GAME_TEXT("Abilities: %d of %d"),
     GAME_TEXT("New at the camp, to take down with you: %s.")},
    {HEXED_KIND_TIER, GAME_TEXT("Hours: %d of %d"), GAME_TEXT("A new hour to go down at: %s.")},
    {HEXED_KIND_OBJECT, GAME_TEXT("People: %d of %d"), GAME_TEXT("Moving into the camp: %s.")},
    {HEXED_KIND_ENDING, GAME_TEXT("Endings: %d of %d"), NULL},
};

static bool is_listed(const struct hexed_entry *entry)
{
    return entry->dealt && (entry->earned || entry->kind != HEXED_KIND_OBJECT);
}

static void add_closed(const struct hexed_entry *entry, struct hexed_progress progress,
                       struct hexed_layout layout, struct buffer *out)
{
    const bool is_plain = entry->kind == HEXED_KIND_ENDING && !entry->earned;
    buffer_format(out, "%s%s%s", hexed_name(entry), layout.tab,
                  is_plain ? tr("Take the last stairs.") : tr(entry->feat));
    if (progress.done > 0 && progress.goal > 0) {
        buffer_format(out, tr(" This run: %d of %d."), progress.done, progress.goal);
    }
    buffer_add_char(out, '\n');
}

static void add_part(const void *state, const struct part *part, struct hexed_layout layout,
                     struct buffer *out)
{
    struct buffer open = {0};
    struct buffer closed = {0};
    int32_t opened = 0;
    int32_t total = 0;
    const struct hexed_entry *entry = NULL;
    for (int32_t number = 0; (entry = hexed_entry_at(state, part->kind, number)) != NULL;
         number++) {
        const struct hexed_progress progress = hexed_progress(state, entry);
        if (!is_listed(entry) || !progress.kept) {
            continue;
        }
        total++;
        opened += progress.open;
        if (progress.open) {
            hexed_add_listed(&open, entry);
        } else {
            add_closed(entry, progress, layout, &closed);
        }
    }
    if (total > 0) {
        buffer_format(out, "\n%s", layout.heading);
        ADD_LINE(out, tr(part->heading), opened, total);
    }
    hexed_add_list(out, part->kind == HEXED_KIND_ENDING ? tr("Reached: %s.") : tr("Open: %s."),
                   &open);
    buffer_add(out, buffer_text(&closed));
    buffer_free(&closed);
}

void hexed_deeds_tell(const void *state, struct hexed_layout layout, struct buffer *out)
{
    struct buffer page = {0};
    for (size_t index = 0; index < COUNT_OF(parts); index++) {
        add_part(state, &parts[index], layout, &page);
    }
    buffer_format(out, "%s\n%s",
                  page.length > 0 ? tr("A deed is done within one run. What it opens is kept.")
                                  : tr("This level opens nothing for later runs."),
                  buffer_text(&page));
    buffer_free(&page);
}

void hexed_deeds_tell_new(const void *state, struct buffer *out)
{
    for (size_t index = 0; parts[index].news != NULL; index++) {
        struct buffer list = {0};
        const struct hexed_entry *entry = NULL;
        for (int32_t number = 0; (entry = hexed_unlocked_at(state, number)) != NULL; number++) {
            if (entry->kind == parts[index].kind) {
                hexed_add_listed(&list, entry);
            }
        }
        hexed_add_list(out, tr(parts[index].news), &list);
    }
}
