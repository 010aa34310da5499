#include "game/level.h"

#include "game/core/challenge.h"
#include "game/core/fingerprint.h"
#include "game/core/level_private.h"
#include "game/core/level_text.h"
#include "game/core/overlay.h"
#include "game/format/ini_inner.h"
#include "game/memory.h"
#include "game/utf8.h"

#include <stdlib.h>
#include <string.h>

/* A level leaves a save room for the state and the moves within the limits of one file. */
enum { SECTION_LIMIT = INI_SECTION_LIMIT / 2 };

struct level {
    size_t references;
    const struct game_rules *rules;
    char id[LEVEL_ID_SIZE];
    struct overlay text;
    struct game_level_info info;
    void *data;
    uint64_t fingerprint; /* 0 until it is asked for */
};

static bool read_sections(struct level *level, struct game_error *error)
{
    const struct ini *ini = &level->text.ini;
    if (ini->section_count > SECTION_LIMIT) {
        return game_fail(error, ini->sections[SECTION_LIMIT].at,
                         "more sections than the limit of %d", SECTION_LIMIT);
    }
    /* A game may assign the whole of `info`. */
    const int32_t rules_version = level->info.rules_version;
    level->data = level->rules->parse_level(ini, &level->info, error);
    level->info.rules_version = rules_version;
    return level->data != NULL;
}

static bool read_text(struct level *level, struct game_error *error)
{
    struct challenge challenge;
    if (!challenge_read(ini_find(level_own_text(level), CHALLENGE_KIND, ""), &challenge, error)) {
        return false;
    }
    while (!read_sections(level, error)) {
        if (!overlay_give_way(&level->text, error)) {
            return false;
        }
    }
    return true;
}

int32_t level_newest_rules(const struct game_rules *rules)
{
    return rules->version == 0 ? 1 : rules->version;
}

static struct level *begin(const struct game_rules *rules, int32_t rules_version, const char *id)
{
    struct level *level = memory_allocate(1, sizeof *level);
    level->references = 1;
    level->rules = rules;
    utf8_copy(level->id, sizeof level->id, id);
    level->info = (struct game_level_info){
        .name = "", .description = "", .group = "", .rules_version = rules_version};
    return level;
}

/* Reads the level from its text, or releases it. */
static struct level *finish(struct level *level, bool has_text, struct game_error *error)
{
    if (!has_text || !read_text(level, error)) {
        level_release(level);
        return NULL;
    }
    if (level->info.name[0] == '\0') {
        const char *slash = strrchr(level->id, '/');
        level->info.name = slash == NULL ? level->id : slash + 1;
    }
    return level;
}

struct level *level_parse(const struct game_rules *rules, const char *id,
                          const struct game_source *sources, size_t count, struct game_error *error)
{
    struct level *level = begin(rules, level_newest_rules(rules), id);
    return finish(level, overlay_read(&level->text, rules->sections, sources, count, error), error);
}

struct level *level_retain(struct level *level)
{
    level->references++;
    return level;
}

void level_release(struct level *level)
{
    if (level == NULL || --level->references > 0) {
        return;
    }
    if (level->data != NULL) {
        level->rules->free_level(level->data);
    }
    overlay_free(&level->text);
    free(level);
}

const struct game_rules *level_rules(const struct level *level)
{
    return level->rules;
}

const char *level_id(const struct level *level)
{
    return level->id;
}

const struct game_level_info *level_info(const struct level *level)
{
    return &level->info;
}

const void *level_data(const struct level *level)
{
    return level->data;
}

const struct ini *level_text(const struct level *level)
{
    return &level->text.ini;
}

const struct ini *level_own_text(const struct level *level)
{
    return level->text.files[level->text.file_count - 1];
}

int64_t level_par(const struct level *level, uint32_t seed)
{
    return level->rules->par == NULL ? 0 : level->rules->par(level->data, seed);
}

bool level_prove(const struct level *level, struct game_error *error)
{
    return level->rules->prove_level == NULL ||
           level->rules->prove_level(level->data, &level->text.ini, error);
}

static void write_lines(const struct ini_section *section, bool is_grid, struct buffer *out)
{
    for (size_t i = 0; i < section->line_count; i++) {
        if (is_grid || !ini_is_comment(section->lines[i])) {
            buffer_add_bytes(out, section->lines[i].text, section->lines[i].length);
            buffer_add_char(out, '\n');
        }
    }
}

/* A buffer that grew by halves would leave as much again behind it, freed but resident. */
static void make_room(const struct ini *ini, struct buffer *out)
{
    size_t size = 0;
    for (size_t i = 0; i < ini->section_count; i++) {
        for (size_t k = 0; k < ini->sections[i].line_count; k++) {
            size += ini->sections[i].lines[k].length + 1;
        }
    }
    /* The rest is for the headers, and for whatever follows the level. */
    out->bytes = memory_reserve(out->bytes, &out->capacity, out->length + 2 * size + 1, 1);
    buffer_add(out, "");
}

static void embed_sections(const struct level *level, struct buffer *out)
{
    const struct ini *ini = &level->text.ini;
    make_room(ini, out);
    for (size_t i = 0; i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        const struct game_section *kind = overlay_kind(level->rules->sections, section->kind);
        buffer_add(out, "\n[level ");
        buffer_add(out, section->kind);
        buffer_add(out, kind->named ? " " : "");
        buffer_add(out, section->name);
        buffer_add(out, "]\n");
        write_lines(section, kind->fields == NULL, out);
    }
}

void level_embed(const struct level *level, struct buffer *out)
{
    embed_sections(level, out);
    challenge_write(challenge_of(level), "level " CHALLENGE_KIND, out);
}

static uint64_t fingerprint_of_text(const struct level *level)
{
    struct buffer text = {0};
    embed_sections(level, &text);
    const uint64_t hash = fingerprint_text(0, buffer_text(&text));
    buffer_free(&text);
    return hash;
}

uint64_t level_fingerprint(struct level *level)
{
    if (level->fingerprint == 0) {
        level->fingerprint = level->rules->fingerprint == NULL
                                 ? fingerprint_of_text(level)
                                 : level->rules->fingerprint(level->data);
    }
    return level->fingerprint;
}

struct level *level_extract(const struct game_rules *rules, int32_t rules_version, const char *id,
                            struct ini *ini, struct game_error *error)
{
    struct ini *text = ini_take_inner(ini, "level", error);
    if (text == NULL) {
        return NULL;
    }
    struct level *level = begin(rules, rules_version, id);
    return finish(level, overlay_take(&level->text, rules->sections, text, error), error);
}
