/* Takes the content out of a saved level again. */
#include "store/levels/levels_private.h"

#include "game/core/level_text.h"
#include "game/core/overlay.h"
#include "store/disk/file.h"

#include <stdlib.h>
#include <string.h>

static bool is_same_line(struct ini_span one, struct ini_span other)
{
    return one.length == other.length && memcmp(one.text, other.text, one.length) == 0;
}

static bool has_line(const struct ini_section *section, struct ini_span line)
{
    bool has = false;
    for (size_t i = 0; i < section->line_count; i++) {
        has = has || is_same_line(section->lines[i], line);
    }
    return has;
}

static bool has_same_rows(const struct ini_section *one, const struct ini_section *other)
{
    bool same = one->line_count == other->line_count;
    for (size_t i = 0; same && i < one->line_count; i++) {
        same = is_same_line(one->lines[i], other->lines[i]);
    }
    return same;
}

/* What a section adds to the content's, which may be NULL. A grid is all or nothing. */
static void write_change(const struct game_rules *rules, const struct ini_section *saved,
                         const struct ini_section *known, struct buffer *out)
{
    const bool is_grid = overlay_kind(rules->sections, saved->kind)->fields == NULL;
    const bool is_whole = known == NULL || (is_grid && !has_same_rows(saved, known));
    bool has_header = is_whole || strcmp(saved->kind, rules->name) == 0;
    if (has_header) {
        ini_write_section(out, saved->kind, saved->name);
    }
    for (size_t i = 0; i < saved->line_count; i++) {
        if (!is_whole && has_line(known, saved->lines[i])) {
            continue;
        }
        if (!has_header) {
            ini_write_section(out, saved->kind, saved->name);
        }
        has_header = true;
        buffer_format(out, "%.*s\n", INI_SPAN(saved->lines[i]));
    }
}

/* Later content gains an underscore where a level has taken its name. */
static bool took_a_name(const struct ini *saved, const char *name)
{
    const size_t length = strlen(name);
    bool took = false;
    for (size_t i = 0; length > 0 && i < saved->section_count; i++) {
        const char *other = saved->sections[i].name;
        took = took || (strncmp(other, name, length) == 0 && strcmp(other + length, "_") == 0);
    }
    return took;
}

/* Writes the level as a file of one edition. Returns whether the content has a later one. */
static bool write_changes(const struct level *level, int32_t edition, struct buffer *out)
{
    const struct game_rules *rules = level_rules(level);
    const struct ini *saved = level_text(level);
    if (edition > 1) {
        buffer_format(out, "[edition %d]\n", edition);
    }
    struct buffer bare = {0};
    buffer_format(&bare, "%s[%s]\n", buffer_text(out), rules->name);
    for (size_t i = 0; i < saved->section_count; i++) {
        if (took_a_name(saved, saved->sections[i].name)) {
            ini_write_section(&bare, saved->sections[i].kind, saved->sections[i].name);
        }
    }
    const struct game_source own = file_source("", &bare);
    size_t count = 1;
    struct game_source *sources = levels_over_content(rules, &own, &count);
    struct game_error ignored;
    struct overlay content = {0};
    const bool ok = overlay_read(&content, rules->sections, sources, count, &ignored);
    for (size_t i = 0; ok && i < saved->section_count; i++) {
        const struct ini_section *section = &saved->sections[i];
        write_change(rules, section, ini_find(&content.ini, section->kind, section->name), out);
    }
    const bool has_later = ok && content.editions[content.ini.section_count - 1] > edition;
    overlay_free(&content);
    free(sources);
    buffer_free(&bare);
    return has_later;
}

/* A save does not say which edition its level was written for. The right one is the shortest. */
struct level *levels_distil(struct level *level)
{
    struct level *best = level_retain(level);
    size_t shortest = SIZE_MAX;
    bool goes_on = level_own_text(level)->section_count >= level_text(level)->section_count;
    for (int32_t edition = 1; goes_on; edition++) {
        struct game_error ignored;
        struct buffer text = {0};
        goes_on = write_changes(level, edition, &text);
        const struct game_source source = file_source("", &text);
        struct level *short_one =
            text.length < shortest
                ? levels_parse(level_rules(level), level_id(level), &source, &ignored)
                : NULL;
        if (short_one != NULL && level_fingerprint(short_one) == level_fingerprint(level)) {
            level_release(best);
            best = level_retain(short_one);
            shortest = text.length;
        }
        level_release(short_one);
        buffer_free(&text);
    }
    return best;
}
