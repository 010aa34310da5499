#include "game/core/overlay.h"

#include "game/format/span.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

const struct game_section *overlay_kind(const struct game_section *kinds, const char *kind)
{
    for (; kinds->kind != NULL; kinds++) {
        if (strcmp(kinds->kind, kind) == 0) {
            return kinds;
        }
    }
    return NULL;
}

static bool fail_unknown(const struct game_section *kinds, const struct ini_section *section,
                         struct game_error *error)
{
    const struct ini_span typed = ini_span_of(section->kind);
    const char *nearest = kinds->kind;
    for (; kinds->kind != NULL; kinds++) {
        if (ini_distance(typed, kinds->kind) < ini_distance(typed, nearest)) {
            nearest = kinds->kind;
        }
    }
    return game_fail(error, section->at, "unknown section [%s]; the nearest known one is [%s]",
                     section->kind, nearest);
}

static bool check_name(const struct game_section *kind, const struct ini_section *section,
                       struct game_error *error)
{
    const bool named = section->name[0] != '\0';
    if (kind->named && !named) {
        return game_fail(error, section->at, "this section needs a name: [%s NAME]", kind->kind);
    }
    if (named && !kind->named) {
        return game_fail(error, section->at, "this section takes no name: [%s]", kind->kind);
    }
    return true;
}

/* Takes the line with this key out of the first `*count`, keeping the order of the rest. */
static void drop_key(struct ini_span *lines, size_t *count, struct ini_span key)
{
    for (size_t i = 0; i < *count; i++) {
        if (span_equal(span_trim(span_before(lines[i], span_find(lines[i], "=:"))), key)) {
            *count -= 1;
            memmove(&lines[i], &lines[i + 1], (*count - i) * sizeof *lines);
            return;
        }
    }
}

static bool merge_pairs(struct overlay *overlay, struct ini_section *below,
                        const struct ini_section *above, struct game_error *error)
{
    struct ini_span *lines = memory_allocate(below->line_count + above->line_count, sizeof *lines);
    overlay->merged_lines = memory_reserve(overlay->merged_lines, &overlay->merged_capacity,
                                           overlay->merged_count + 1, sizeof(struct ini_span *));
    overlay->merged_lines[overlay->merged_count++] = lines;

    size_t count = 0;
    for (; count < below->line_count; count++) {
        lines[count] = below->lines[count];
    }
    /* A longer section is refused by whoever reads it, and need not be searched here. */
    for (size_t i = 0, pairs = 0; i < above->line_count && pairs <= FIELD_LIMIT; i++) {
        struct ini_pair pair;
        if (ini_is_comment(above->lines[i])) {
            continue;
        }
        if (!ini_split_pair(above->lines[i], &pair, error)) {
            return false;
        }
        drop_key(lines, &count, pair.key);
        pairs++;
    }
    for (size_t i = 0; i < above->line_count; i++) {
        lines[count++] = above->lines[i];
    }
    *below = (struct ini_section){above->kind, above->name, above->at, lines, count};
    return true;
}

static bool add_section(struct overlay *overlay, size_t count_below,
                        const struct game_section *kind, const struct ini_section *section,
                        struct game_error *error)
{
    const struct ini earlier = {.sections = overlay->sections, .section_count = count_below};
    const struct ini_section *found = ini_find(&earlier, section->kind, section->name);
    if (found == NULL) {
        overlay->sections = memory_reserve(overlay->sections, &overlay->section_capacity,
                                           overlay->ini.section_count + 1, sizeof *section);
        overlay->sections[overlay->ini.section_count++] = *section;
        overlay->ini.sections = overlay->sections;
        return true;
    }
    struct ini_section *below = &overlay->sections[found - overlay->sections];
    if (kind->fields == NULL) {
        *below = *section;
        return true;
    }
    return merge_pairs(overlay, below, section, error);
}

bool overlay_add(struct overlay *overlay, const struct game_section *kinds,
                 const struct game_source *source, struct game_error *error)
{
    struct ini *file = ini_parse(source->file, source->bytes, source->size, error);
    if (file == NULL) {
        return false;
    }
    overlay->files = memory_reserve(overlay->files, &overlay->file_capacity,
                                    overlay->file_count + 1, sizeof(struct ini *));
    overlay->files[overlay->file_count++] = file;
    overlay->ini.file = file->file;
    if (file->section_count == 0) {
        return game_fail(error, (struct game_position){file->file, 1, 1},
                         "the file is empty: a level starts with a section such as [%s]",
                         kinds->kind);
    }
    const size_t count_below = overlay->ini.section_count;
    for (size_t i = 0; i < file->section_count; i++) {
        const struct ini_section *section = &file->sections[i];
        const struct game_section *kind = overlay_kind(kinds, section->kind);
        if (kind == NULL) {
            return fail_unknown(kinds, section, error);
        }
        if (!check_name(kind, section, error) ||
            !add_section(overlay, count_below, kind, section, error)) {
            return false;
        }
    }
    return true;
}

void overlay_free(struct overlay *overlay)
{
    for (size_t i = 0; i < overlay->merged_count; i++) {
        free(overlay->merged_lines[i]);
    }
    for (size_t i = 0; i < overlay->file_count; i++) {
        ini_free(overlay->files[i]);
    }
    free(overlay->merged_lines);
    free(overlay->files);
    free(overlay->sections);
    *overlay = (struct overlay){0};
}
